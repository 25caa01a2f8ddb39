# yaml-language-server: $schema=../targets.schema.json
# The targets of workflows/waves.yml. The canary shares web's parameter, so the two stand or fall together.
- cluster: prod
  service: web-canary
  ssm-parameter: /prod/web/image-tag
  wave: 1
- cluster: prod
  service: web
  ssm-parameter: /prod/web/image-tag
  wave: 2
- cluster: prod
  service: worker
  ssm-parameter: /prod/worker/image-tag
  wave: 3
