# Deploys a release's image, which is in the registry already, through the reusable workflow.
name: Staging, then production

on:
  release:
    types: [released]

permissions: {}

jobs:
  staging:
    uses: OWNER/ecs-reconcile/.github/workflows/deploy.yml@v1
    permissions:
      contents: read
      id-token: write # for OIDC
    with:
      environment: staging
      role-to-assume: ${{ vars.STAGING_ROLE_ARN }}
      aws-region: ${{ vars.AWS_REGION }}
      cluster: staging
      service: api
      image-tag: ${{ github.event.release.tag_name }}
      ssm-parameter: /staging/api/image-tag

  production:
    needs: staging
    uses: OWNER/ecs-reconcile/.github/workflows/deploy.yml@v1
    permissions:
      contents: read
      id-token: write # for OIDC
    with:
      environment: production # give it required reviewers to approve each deploy
      concurrency-group: ecs-production # shared with terraform.yml
      role-to-assume: ${{ vars.PRODUCTION_ROLE_ARN }}
      aws-region: ${{ vars.AWS_REGION }}
      cluster: prod
      service: api
      image-tag: ${{ needs.staging.outputs.image-tag }}
      ssm-parameter: /prod/api/image-tag
