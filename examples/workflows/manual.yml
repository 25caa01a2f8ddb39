# Run any mode by hand, from the Actions tab.
# Give each GitHub environment the variables AWS_ROLE_ARN, AWS_REGION and ECS_CLUSTER.
name: ECS by hand
run-name: ${{ inputs.mode }} ${{ inputs.service }} in ${{ inputs.environment }}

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
        options: [deploy, rollback, continue, status, check, sync, freeze, unfreeze]
        default: deploy
      service:
        description: Service, or several by comma
        type: string
        required: true
      image-tag:
        description: Image tag, for deploy, rollback and continue. Leave it empty to roll back to the previous one
        type: string
      reason:
        description: Why, for the deploy log. A freeze needs it
        type: string
      dry-run:
        description: Only show what would be done
        type: boolean
        default: false

permissions: {}

jobs:
  reconcile:
    runs-on: ubuntu-latest
    environment: ${{ inputs.environment }}
    permissions:
      id-token: write # for OIDC
    # A rollback must not queue behind the deploy that it undoes. A run that moves no service must neither wait for a
    # deploy nor take the one waiting place from it.
    concurrency:
      group: >-
        ecs-${{ inputs.environment
        }}${{ (inputs.dry-run || contains(fromJSON('["check", "status", "freeze", "unfreeze"]'), inputs.mode))
        && format('-{0}-{1}', inputs.mode, github.run_id)
        || inputs.mode == 'rollback' && '-rollback' || '' }}
      cancel-in-progress: false
    steps:
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/ecs-reconcile@v1
        with:
          mode: ${{ inputs.mode }}
          cluster: ${{ vars.ECS_CLUSTER }}
          service: ${{ inputs.service }}
          image-tag: ${{ inputs.image-tag }}
          ssm-parameter: /{cluster}/{service}/image-tag
          reason: ${{ inputs.reason }}
          dry-run: ${{ inputs.dry-run }}
