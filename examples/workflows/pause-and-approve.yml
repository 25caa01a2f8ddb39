# Starts a blue/green deployment, and moves the traffic only after someone has approved it.
# The service needs a PAUSE lifecycle hook, or a CodeDeploy deployment group that waits before it reroutes.
name: Pause, approve, continue

on:
  release:
    types: [released]

permissions: {}

# On the whole workflow, so that no other deploy gets between the two jobs. Their own groups must have another name.
concurrency:
  group: ecs-production
  cancel-in-progress: false

jobs:
  start:
    uses: OWNER/ecs-reconcile/.github/workflows/deploy.yml@v1
    permissions:
      contents: read
      id-token: write # for OIDC
    with:
      environment: production
      role-to-assume: ${{ vars.AWS_ROLE_ARN }}
      aws-region: ${{ vars.AWS_REGION }}
      cluster: prod
      service: api
      image-tag: ${{ github.event.release.tag_name }}
      ssm-parameter: /prod/api/image-tag
      wait-until: paused

  # If this is rejected, the deployment stays paused until its hook times out. Run mode: rollback to end it at once.
  continue:
    needs: start
    if: ${{ needs.start.outputs.status == 'paused' }}
    uses: OWNER/ecs-reconcile/.github/workflows/deploy.yml@v1
    permissions:
      contents: read
      id-token: write # for OIDC
    with:
      environment: production-traffic # give it required reviewers, and let the role trust it
      role-to-assume: ${{ vars.AWS_ROLE_ARN }}
      aws-region: ${{ vars.AWS_REGION }}
      mode: continue
      cluster: prod
      service: api
      image-tag: ${{ github.event.release.tag_name }} # refuses a deployment of any other image
      ssm-parameter: /prod/api/image-tag
