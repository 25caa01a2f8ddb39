# Fails when a service, its latest revision and its parameter disagree. The role needs to read only.
# The job has no environment, so its role's trust policy needs another subject. docs/iam.md has it.
name: Nightly drift check

on:
  schedule:
    - cron: '17 3 * * *'

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions:
      id-token: write # for OIDC
    steps:
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_READ_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: OWNER/ecs-reconcile@v1
        with:
          mode: check
          cluster: prod
          service: api
          ssm-parameter: /{cluster}/{service}/image-tag
