/** Where the workflow looks for the targets file. */
export const TARGETS_IN_REPOSITORY = '.github/ecs-targets.yml';

/** `only` is required, since one tag is rarely meant for every service. */
export const workflowFile = (
  region: string,
): string => `# Deploy, roll back, check or sync the targets of ${TARGETS_IN_REPOSITORY}: by hand, or called after a build.
# Give the GitHub environment the variable AWS_ROLE_ARN.
name: ECS
run-name: \${{ inputs.mode }} \${{ inputs.only }} \${{ inputs.image-tag }}

on:
  workflow_dispatch:
    inputs:
      mode:
        description: Mode
        type: choice
        options: [deploy, rollback, check, sync]
        default: deploy
      only:
        description: Service, or several by comma
        type: string
        required: true
      image-tag:
        description: Image tag. Leave it empty to roll back to the previous one, and for check and sync
        type: string
      dry-run:
        description: Only show what would be done
        type: boolean
        default: false
  workflow_call:
    inputs:
      mode: { type: string, default: deploy }
      only: { type: string, required: true }
      image-tag: { type: string, default: '' }
      dry-run: { type: boolean, default: false }

permissions: {}

jobs:
  reconcile:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read
      id-token: write # for OIDC
    # A rollback must not queue behind the deploy that it undoes, nor a dry run take the one waiting place from a deploy.
    concurrency:
      group: ecs-\${{ inputs.only }}-\${{ inputs.mode }}-\${{ inputs.dry-run }}
      cancel-in-progress: false
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: \${{ vars.AWS_ROLE_ARN }}
          aws-region: ${region}
      - uses: OWNER/ecs-reconcile@v1
        with:
          mode: \${{ inputs.mode }}
          targets-file: ${TARGETS_IN_REPOSITORY}
          only: \${{ inputs.only }}
          image-tag: \${{ inputs.image-tag }}
          dry-run: \${{ inputs.dry-run }}
`;
