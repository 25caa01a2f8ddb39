# Gives each production service the tag that has proved itself in staging. The role must be able to read staging's parameters.
name: Promote to production

on: workflow_dispatch

permissions: {}

jobs:
  promote:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read # to ask which of two commits is older
      id-token: write # for OIDC
    concurrency:
      group: ecs-production
      cancel-in-progress: false
    steps:
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/ecs-reconcile@v1
        with:
          cluster: prod
          service: api, search
          image-from: /staging/{service}/image-tag # or its ARN, in another region
          ssm-parameter: /prod/{service}/image-tag
