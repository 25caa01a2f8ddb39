# Generated from src/settings/inputs.ts and src/report/outputs.ts by `npm run generate`.
name: ecs-reconcile
description: Deploy to Amazon ECS, record the image in SSM, and leave Terraform's plan empty
branding:
  icon: refresh-cw
  color: orange
inputs:
  mode:
    description: '`deploy`, `rollback`, `continue`, `status`, `check`, `sync`, `freeze` or `unfreeze`.'
    required: false
    default: deploy
  dry-run:
    description: Print the plan and write nothing.
    required: false
    default: 'false'
  override:
    description: "Refusals to pass over, by comma: `parameter` uses a parameter that seems to be another image's, or whose log lists other targets, `image-check` deploys an image that ECR lacks, `preflight` deploys although something that a task needs is missing, `freeze` deploys a frozen target, `older-commit` deploys over a newer commit, and `turn` takes over from the run that holds the deploy log, instead of waiting for it."
    required: false
  targets:
    description: A YAML list of unlike services or families. An item overrides any input that is not about the whole run.
    required: false
  targets-file:
    description: A file that holds the `targets` list, as YAML or JSON.
    required: false
  only:
    description: Work on these targets only, by comma or line. Those that share a parameter or a family with one come along, and so does a family whose one-off task must run first.
    required: false
  deploy-log:
    description: '`auto` uses the deploy log if it exists and the role may read it. `true` creates it, and refuses a deploy that cannot write it. `false` ignores it.'
    required: false
    default: auto
  commit:
    description: The commit that the image was built from. In a deploy that is given an image it defaults to the one that the workflow built, where its event or the tag shows that.
    required: false
  reason:
    description: 'Why, for the deploy log and the summary. `mode: freeze` requires it.'
    required: false
  history:
    description: 'How many past deploys `mode: status` shows. Defaults to 5 for one target, and to none for several.'
    required: false
  terraform-plan:
    description: 'With `mode: check`: a file from `terraform show -json`.'
    required: false
  github-environment:
    description: Report to GitHub Deployments under this environment.
    required: false
  pull-request-comment:
    description: Keep a check's or a dry run's summary in one comment on the pull request.
    required: false
    default: 'false'
  github-token:
    description: For GitHub Deployments, the comment, and to ask which of two commits is older. Defaults to the job's token.
    required: false
    default: ${{ github.token }}
  max-retries:
    description: The most retries of one AWS call. Defaults to 7 after a fault, and 30 when throttled.
    required: false
  wait-max-delay-seconds:
    description: The longest pause between polls. Polls are 1 s apart, and up to 10 s when throttled.
    required: false
  cluster:
    description: The cluster's name or ARN.
    required: false
    default: default
  service:
    description: A name or ARN, or several, by comma or line. Without it the definition is only registered.
    required: false
  image:
    description: An image reference, or lines of `container=reference`.
    required: false
  image-tag:
    description: Keep the container's repository and change its tag.
    required: false
  image-from:
    description: "`running` keeps the image that runs. A parameter's name or ARN takes the tag or digest that it holds, in this container's own repository."
    required: false
  container-name:
    description: One or several, by comma. Defaults to those in the image's repository, else the one whose image the parameter names or the definition changes, else the essential one.
    required: false
  task-definition:
    description: Start from this file, JSON or YAML.
    required: false
  task-definition-arn:
    description: Start from this registered definition.
    required: false
  task-definition-family:
    description: Start from this family's latest ACTIVE revision.
    required: false
  task-definition-revision:
    description: Start from this revision of `task-definition-family`.
    required: false
  ssm-parameter:
    description: 'Where to record the image: a name or ARN, or lines of `container=name`. `{service}` and `{cluster}` are filled in.'
    required: false
  ssm-format:
    description: 'What the parameter holds: `tag`, `digest`, `image`, or `auto` to keep the form that it has.'
    required: false
    default: auto
  image-tag-fields:
    description: Environment variables and labels that hold the tag too, such as `DD_VERSION`, by comma or line.
    required: false
  immutable-image-tags:
    description: Tags never move, so the same tag again needs no restart.
    required: false
    default: 'false'
  image-only:
    description: Refuse any change beyond the images and `image-tag-fields`.
    required: false
    default: 'false'
  pin-digest:
    description: Deploy `repository@digest`, resolved in ECR. A parameter that holds tags still gets the tag.
    required: false
    default: 'false'
  wait-for-service-stability:
    description: If false, record the image at once, unproven.
    required: false
    default: 'true'
  wait-until:
    description: '`completed` waits for ECS. `serving` ends once the new image has all the traffic. `paused` ends at a pause, for `mode: continue`.'
    required: false
    default: completed
  verify-command:
    description: A shell command that must succeed for each service, after steady state and before the image is recorded.
    required: false
  keep-revisions:
    description: After a success, deregister all but this many of the family's revisions. Any that is in use stays.
    required: false
  wait-for-minutes:
    description: How long a rollout or a one-off task may take, how long a run waits for its turn, and how long `check` and `sync` wait for a rollout. Fractions work. The service's bake and shift times are added.
    required: false
    default: '30'
  rollback-on-failure:
    description: 'Go back when the rollout fails or is cancelled. Defaults to true, and to false in `mode: rollback`.'
    required: false
  max-failed-tasks:
    description: Fail at this many failed tasks; `off` leaves the verdict to ECS. Defaults to the breaker's own threshold, else half the desired count and at least 3.
    required: false
  environment-variables:
    description: Lines of `NAME=value` to set. Quotes keep a value of several lines whole.
    required: false
  secrets:
    description: Lines of `NAME=valueFrom` to set.
    required: false
  env-files:
    description: S3 object ARNs, one a line. They replace the container's.
    required: false
  docker-labels:
    description: Lines of `key=value` to set.
    required: false
  log-configuration-log-driver:
    description: The container's log driver.
    required: false
  log-configuration-options:
    description: Lines of `key=value` for the log driver.
    required: false
  command:
    description: "The container's command: words, or a JSON array. Quotes keep words together."
    required: false
  task-role-arn:
    description: The task's role.
    required: false
  execution-role-arn:
    description: The task's execution role.
    required: false
  keep-null-value-keys:
    description: Keys of the file whose empty values are to stay, by comma.
    required: false
  desired-count:
    description: Set the desired count. Left alone by default.
    required: false
  force-new-deployment:
    description: Restart the tasks even when nothing changed.
    required: false
    default: 'false'
  enable-ecs-managed-tags:
    description: Turn ECS's managed tags on or off, for the service and the one-off task.
    required: false
  propagate-tags:
    description: '`SERVICE`, `TASK_DEFINITION` or `NONE`.'
    required: false
  service-managed-ebs-volume-name:
    description: A volume of the definition that is configured at launch.
    required: false
  service-managed-ebs-volume:
    description: That volume's settings, as JSON. `{}` removes it from the service.
    required: false
  run-task:
    description: Run a task on the new definition before any service is updated.
    required: false
    default: 'false'
  wait-for-task-stopped:
    description: Wait for that task and judge it. Defaults to true when the run has a service.
    required: false
  run-task-container-overrides:
    description: A JSON array of container overrides.
    required: false
  run-task-subnets:
    description: Subnet ids, by comma. Defaults to the service's.
    required: false
  run-task-security-groups:
    description: Security group ids, by comma. Defaults to the service's.
    required: false
  run-task-assign-public-IP:
    description: "`ENABLED` or `DISABLED`. Defaults to the service's."
    required: false
  run-task-launch-type:
    description: Defaults to the service's, and without one to `FARGATE`.
    required: false
  run-task-capacity-provider-strategy:
    description: A JSON array, which wins over the launch type. Defaults to the service's.
    required: false
  run-task-started-by:
    description: The task's `startedBy`.
    required: false
    default: GitHub-Actions
  run-task-tags:
    description: A JSON array of tags.
    required: false
  run-task-managed-ebs-volume-name:
    description: A volume of the definition that is configured at launch.
    required: false
  run-task-managed-ebs-volume:
    description: That volume's settings, as JSON.
    required: false
  codedeploy-appspec:
    description: The AppSpec file. Defaults to `appspec.yaml` if that exists, else one is made from the service.
    required: false
  codedeploy-application:
    description: Defaults to the one that last deployed the service, else `AppECS-{cluster}-{service}`.
    required: false
  codedeploy-deployment-group:
    description: Defaults to the one that last deployed the service, else `DgpECS-{cluster}-{service}`.
    required: false
  codedeploy-deployment-description:
    description: Cut to 512 characters.
    required: false
  codedeploy-deployment-config:
    description: Defaults to the deployment group's.
    required: false
outputs:
  status:
    description: How the run ended. With many targets, the worst of their statuses.
  in-sync:
    description: '`true` when every service, latest revision and parameter is known to agree.'
  task-definition-arn:
    description: The revision that the service is left on. After `reverted`, the one that it went back to.
  previous-task-definition-arn:
    description: The revision that the service was set to at the start.
  image:
    description: The image of the revision that the service is left on. In a dry run, the one that would be deployed.
  image-tag:
    description: That image's tag.
  previous-image:
    description: The image that the service was set to at the start.
  ecs-deployment-id:
    description: The ECS deployment that the run followed.
  codedeploy-deployment-id:
    description: The CodeDeploy deployment that the run followed.
  ssm-parameter-version:
    description: The parameter's version at the end. With several parameters, the first one's.
  run-task-arn:
    description: A JSON array with the ARN of each one-off task.
  details:
    description: A JSON array with an entry for each target.
  task-definition:
    description: The path of a file with the rendered definition.
  details-file:
    description: The path of a file with `details`, which past some 100 targets is too long for an environment variable.
runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
  post-if: always()
