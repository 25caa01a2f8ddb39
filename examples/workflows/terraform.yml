# Plans only when the service is in sync, and applies only a plan that undoes no deploy.
name: Terraform

on:
  push:
    branches: [main]
    paths: [terraform/**]

permissions: {}

jobs:
  apply:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read
      id-token: write # for OIDC
    concurrency:
      group: ecs-production # shared with the deploys, so that an apply never meets a rollout
      cancel-in-progress: false
    defaults:
      run:
        working-directory: terraform
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_TERRAFORM_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - uses: hashicorp/setup-terraform@dfe3c3f87815947d99a8997f908cb6525fc44e9e # v4.0.1
        with:
          terraform_wrapper: false

      # A missing service fails this check, so add the step after the apply that creates the service.
      - name: Wait out any rollout, and check that all is in sync
        uses: OWNER/ecs-reconcile@v1
        with:
          mode: check
          cluster: prod
          service: api
          ssm-parameter: /prod/api/image-tag

      # plan.json has sensitive values in the clear. Do not print it or upload it.
      - name: Plan
        run: |
          terraform init -input=false
          terraform plan -input=false -out=tfplan
          terraform show -json tfplan > plan.json

      - name: Check that the plan undoes no deploy
        uses: OWNER/ecs-reconcile@v1
        with:
          mode: check
          terraform-plan: terraform/plan.json

      - name: Apply
        run: terraform apply -input=false tfplan
