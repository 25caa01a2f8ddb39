# yaml-language-server: $schema=../targets.schema.json
- service: web
  cluster: prod
  ssm-parameter: /prod/shop/image-tag
  run-task: true
  run-task-container-overrides:
    - name: app
      command: [bin/migrate]

- service: worker
  cluster: prod
  ssm-parameter: /prod/shop/image-tag
  wait-for-minutes: 60

- task-definition-family: report
  ssm-parameter: /prod/shop/image-tag

- service: search
  cluster: prod
  ssm-parameter: /prod/search/image-tag
