# Builds an image, pushes it to ECR and deploys it.
name: Build and deploy

on:
  push:
    branches: [main]

permissions: {}

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read
      id-token: write # for OIDC
    concurrency:
      group: ecs-production # shared with terraform.yml
      cancel-in-progress: false
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - id: ecr
        uses: aws-actions/amazon-ecr-login@03f1aad4c6c7ffd436567f42f9384779290529bd # v2.1.7
      - name: Build and push
        run: docker build --tag "$IMAGE" . && docker push "$IMAGE"
        env:
          IMAGE: ${{ steps.ecr.outputs.registry }}/api:${{ github.sha }}
      - uses: OWNER/ecs-reconcile@v1
        with:
          cluster: prod
          service: api
          image: ${{ steps.ecr.outputs.registry }}/api:${{ github.sha }}
          ssm-parameter: /prod/api/image-tag
