# For a service with ignore_changes = [task_definition], whose new revisions Terraform registers but never rolls out.
name: Terraform, then roll out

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
      group: ecs-production
      cancel-in-progress: false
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

      - name: Apply
        working-directory: terraform
        run: |
          terraform init -input=false
          terraform apply -input=false -auto-approve

      - name: Roll out the latest revision, on the image that runs
        uses: OWNER/ecs-reconcile@v1
        with:
          cluster: prod
          service: api
          image-from: running
          ssm-parameter: /prod/api/image-tag
