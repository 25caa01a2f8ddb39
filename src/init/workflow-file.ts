import { MODE_NAMES } from '../settings/modes.ts';

/** Where the workflow looks for an environment's targets file. */
export const targetsPathFor = (environment: string): string => `.github/ecs/${environment}.yml`;

/** What init writes, and `npm run generate` copies to examples/workflows/manual.yml. */
export const WORKFLOW_FILE = `# Run any mode on the targets of ${targetsPathFor('ENVIRONMENT')}: by hand, from the Actions tab, or called after a build.
# Give each GitHub environment the variables AWS_ROLE_ARN and AWS_REGION.
name: ECS
run-name: \${{ inputs.dry-run && 'dry run of' || '' }} \${{ inputs.mode }} \${{ inputs.only }} \${{ inputs.image-tag }} in \${{ inputs.environment }}

on:
  workflow_dispatch:
    inputs:
      environment:
        description: Environment
        type: environment
        required: true
      mode:
        description: Mode
        type: choice
        options: [${MODE_NAMES.join(', ')}]
        default: status
      only:
        description: Service, or several by comma. Leave it empty for all, or to roll back the newest release
        type: string
      image-tag:
        description: Image tag. A deploy needs it. Leave it empty to roll back to the previous one
        type: string
      reason:
        description: Why, for the deploy log. A freeze needs it
        type: string
      override:
        description: Refusals to pass over, by comma, such as freeze or turn
        type: string
      wait-until:
        description: When the run ends
        type: choice
        options: [completed, serving, paused]
        default: completed
      dry-run:
        description: Only show what would be done
        type: boolean
        default: false
  workflow_call:
    inputs:
      environment: { type: string, default: production }
      mode: { type: string, default: deploy }
      only: { type: string, required: true }
      image-tag: { type: string, default: '' }
      reason: { type: string, default: '' }
      override: { type: string, default: '' }
      wait-until: { type: string, default: completed }
      dry-run: { type: boolean, default: false }

permissions: {}

jobs:
  reconcile:
    runs-on: ubuntu-latest
    environment: \${{ inputs.environment }}
    permissions:
      contents: read # for the targets file, and to ask which of two commits is older
      id-token: write # for OIDC
    # Give the Terraform job the group ecs-ENVIRONMENT too. A rollback must not queue behind the deploy that it undoes.
    # A run that moves no service must neither wait for a deploy nor take the one waiting place from it.
    concurrency:
      group: >-
        ecs-\${{ inputs.environment
        }}\${{ (inputs.dry-run || contains(fromJSON('["check", "status", "freeze", "unfreeze"]'), inputs.mode))
        && format('-{0}-{1}', inputs.mode, github.run_id)
        || inputs.mode == 'rollback' && '-rollback' || '' }}
      cancel-in-progress: false
    steps:
      - name: Refuse a deploy with no tag, which would restart the services
        if: inputs.mode == 'deploy'
        env:
          TAG: \${{ inputs.image-tag }}
        run: |
          if [[ ! $TAG =~ [^[:space:]] ]]; then
            echo '::error::A deploy needs image-tag. Give the tag, or choose another mode.'
            exit 1
          fi
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: \${{ vars.AWS_ROLE_ARN }}
          aws-region: \${{ vars.AWS_REGION }}
          audience: sts.amazonaws.com\${{ startsWith(vars.AWS_REGION, 'cn-') && '.cn' || '' }} # as in the role's trust policy
      - uses: OWNER/ecs-reconcile@v1
        with:
          mode: \${{ inputs.mode }}
          targets-file: ${targetsPathFor('${{ inputs.environment }}')}
          only: \${{ inputs.only }}
          image-tag: \${{ inputs.image-tag }}
          reason: \${{ inputs.reason }}
          override: \${{ inputs.override }}
          wait-until: \${{ inputs.wait-until }}
          dry-run: \${{ inputs.dry-run }}
`;
