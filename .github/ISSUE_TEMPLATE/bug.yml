name: Bug report
description: A run did the wrong thing, or said something untrue. For a vulnerability, follow SECURITY.md instead.
labels: [bug]
body:
  - type: textarea
    id: what-happened
    attributes:
      label: What happened, and what did you expect?
      description: Say what the run reported, and what ECS, the parameter and Terraform's plan showed afterwards.
    validations:
      required: true
  - type: textarea
    id: inputs
    attributes:
      label: The step or the command
      description: With its version or commit. Take out any secret.
      render: yaml
    validations:
      required: true
  - type: textarea
    id: debug-log
    attributes:
      label: The debug log
      description: >-
        Run the job again with "Enable debug logging", or give the command line `--debug`. Where another deploy is not
        safe, paste the log that you have. The debug lines hold names and ids but no values. Check the rest for the
        step's inputs, your containers' output and your account id.
      render: text
    validations:
      required: true
  - type: textarea
    id: service
    attributes:
      label: The service
      description: Its launch type, deployment controller and strategy, load balancer, circuit breaker and desired count.
