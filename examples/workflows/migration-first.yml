# Runs the database migration on the new image. Only if it succeeds are web and worker updated.
name: Migrate, then deploy

on:
  release:
    types: [released]

permissions: {}

jobs:
  deploy:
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
          service: web, worker
          image-tag: ${{ github.event.release.tag_name }}
          ssm-parameter: /prod/shop/image-tag
          run-task: true
          run-task-container-overrides: '[{"name": "app", "command": ["bin/migrate"]}]'
