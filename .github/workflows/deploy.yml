# The reusable workflow. docs/workflows.md shows how to call it.
name: Deploy to ECS

on:
  workflow_call:
    inputs:
      role-to-assume:
        description: The IAM role to assume through OIDC.
        type: string
        required: true
      aws-region:
        description: The AWS region.
        type: string
        required: true
      role-duration-seconds:
        description: How long the credentials last. They must outlast the rollout and the way back.
        type: number
        default: 3600
      environment:
        description: The GitHub environment that the job runs in.
        type: string
      concurrency-group:
        description: Defaults to `ecs-ENVIRONMENT-CLUSTER-SERVICE`. Give a Terraform job the same one.
        type: string
      artifact:
        description: An artifact of this run that holds the task definition or AppSpec. Without it they come from the caller's checkout.
        type: string
      runs-on:
        description: The runner's label.
        type: string
        default: ubuntu-latest
      action-repository:
        description: Only for a runner that does not set `job.workflow_repository`. The repository that this workflow is in.
        type: string
      action-ref:
        description: Only for a runner that does not set `job.workflow_sha`. The ref that this workflow was called at.
        type: string
      # npm run generate: inputs
      mode:
        description: '`deploy`, `rollback`, `continue`, `status`, `check`, `sync`, `freeze` or `unfreeze`.'
        type: string
        default: deploy
      dry-run:
        description: Print the plan and write nothing.
        type: boolean
        default: false
      override:
        description: "Refusals to pass over, by comma: `parameter` uses a parameter that seems to be another image's, or whose log lists other targets, `image-check` deploys an image that ECR lacks, `preflight` deploys although something that a task needs is missing, `freeze` deploys a frozen target, `older-commit` deploys over a newer commit, and `turn` takes over from the run that holds the deploy log, instead of waiting for it."
        type: string
      targets:
        description: A YAML list of unlike services or families. An item overrides any input that is not about the whole run.
        type: string
      targets-file:
        description: A file that holds the `targets` list, as YAML or JSON.
        type: string
      only:
        description: Work on these targets only, by comma or line. Those that share a parameter or a family with one come along, and so does a family whose one-off task must run first.
        type: string
      deploy-log:
        description: '`auto` uses the deploy log if it exists and the role may read it. `true` creates it, and refuses a deploy that cannot write it. `false` ignores it.'
        type: string
        default: auto
      commit:
        description: The commit that the image was built from. In a deploy that is given an image it defaults to the one that the workflow built, where its event or the tag shows that.
        type: string
      reason:
        description: 'Why, for the deploy log and the summary. `mode: freeze` requires it.'
        type: string
      history:
        description: 'How many past deploys `mode: status` shows. Defaults to 5 for one target, and to none for several.'
        type: string
      max-retries:
        description: The most retries of one AWS call. Defaults to 7 after a fault, and 30 when throttled.
        type: string
      wait-max-delay-seconds:
        description: The longest pause between polls. Polls are 1 s apart, and up to 10 s when throttled.
        type: string
      cluster:
        description: The cluster's name or ARN.
        type: string
        default: default
      service:
        description: A name or ARN, or several, by comma or line. Without it the definition is only registered.
        type: string
      image:
        description: An image reference, or lines of `container=reference`.
        type: string
      image-tag:
        description: Keep the container's repository and change its tag.
        type: string
      image-from:
        description: "`running` keeps the image that runs. A parameter's name or ARN takes the tag or digest that it holds, in this container's own repository."
        type: string
      container-name:
        description: One or several, by comma. Defaults to those in the image's repository, else the one whose image the parameter names or the definition changes, else the essential one.
        type: string
      task-definition:
        description: Start from this file, JSON or YAML.
        type: string
      task-definition-arn:
        description: Start from this registered definition.
        type: string
      task-definition-family:
        description: Start from this family's latest ACTIVE revision.
        type: string
      task-definition-revision:
        description: Start from this revision of `task-definition-family`.
        type: string
      ssm-parameter:
        description: 'Where to record the image: a name or ARN, or lines of `container=name`. `{service}` and `{cluster}` are filled in.'
        type: string
      ssm-format:
        description: 'What the parameter holds: `tag`, `digest`, `image`, or `auto` to keep the form that it has.'
        type: string
        default: auto
      image-tag-fields:
        description: Environment variables and labels that hold the tag too, such as `DD_VERSION`, by comma or line.
        type: string
      immutable-image-tags:
        description: Tags never move, so the same tag again needs no restart.
        type: boolean
        default: false
      image-only:
        description: Refuse any change beyond the images and `image-tag-fields`.
        type: boolean
        default: false
      pin-digest:
        description: Deploy `repository@digest`, resolved in ECR. A parameter that holds tags still gets the tag.
        type: boolean
        default: false
      wait-for-service-stability:
        description: If false, record the image at once, unproven.
        type: boolean
        default: true
      wait-until:
        description: '`completed` waits for ECS. `serving` ends once the new image has all the traffic. `paused` ends at a pause, for `mode: continue`.'
        type: string
        default: completed
      keep-revisions:
        description: After a success, deregister all but this many of the family's revisions. Any that is in use stays.
        type: string
      wait-for-minutes:
        description: How long a rollout or a one-off task may take, how long a run waits for its turn, and how long `check` and `sync` wait for a rollout. Fractions work. The service's bake and shift times are added.
        type: number
        default: 30
      rollback-on-failure:
        description: 'Go back when the rollout fails or is cancelled. Defaults to true, and to false in `mode: rollback`.'
        type: string
      max-failed-tasks:
        description: Fail at this many failed tasks; `off` leaves the verdict to ECS. Defaults to the breaker's own threshold, else half the desired count and at least 3.
        type: string
      environment-variables:
        description: Lines of `NAME=value` to set. Quotes keep a value of several lines whole.
        type: string
      secrets:
        description: Lines of `NAME=valueFrom` to set.
        type: string
      env-files:
        description: S3 object ARNs, one a line. They replace the container's.
        type: string
      docker-labels:
        description: Lines of `key=value` to set.
        type: string
      log-configuration-log-driver:
        description: The container's log driver.
        type: string
      log-configuration-options:
        description: Lines of `key=value` for the log driver.
        type: string
      command:
        description: "The container's command: words, or a JSON array. Quotes keep words together."
        type: string
      task-role-arn:
        description: The task's role.
        type: string
      execution-role-arn:
        description: The task's execution role.
        type: string
      keep-null-value-keys:
        description: Keys of the file whose empty values are to stay, by comma.
        type: string
      desired-count:
        description: Set the desired count. Left alone by default.
        type: string
      force-new-deployment:
        description: Restart the tasks even when nothing changed.
        type: boolean
        default: false
      enable-ecs-managed-tags:
        description: Turn ECS's managed tags on or off, for the service and the one-off task.
        type: string
      propagate-tags:
        description: '`SERVICE`, `TASK_DEFINITION` or `NONE`.'
        type: string
      service-managed-ebs-volume-name:
        description: A volume of the definition that is configured at launch.
        type: string
      service-managed-ebs-volume:
        description: That volume's settings, as JSON. `{}` removes it from the service.
        type: string
      run-task:
        description: Run a task on the new definition before any service is updated.
        type: boolean
        default: false
      wait-for-task-stopped:
        description: Wait for that task and judge it. Defaults to true when the run has a service.
        type: string
      run-task-container-overrides:
        description: A JSON array of container overrides.
        type: string
      run-task-subnets:
        description: Subnet ids, by comma. Defaults to the service's.
        type: string
      run-task-security-groups:
        description: Security group ids, by comma. Defaults to the service's.
        type: string
      run-task-assign-public-IP:
        description: "`ENABLED` or `DISABLED`. Defaults to the service's."
        type: string
      run-task-launch-type:
        description: Defaults to the service's, and without one to `FARGATE`.
        type: string
      run-task-capacity-provider-strategy:
        description: A JSON array, which wins over the launch type. Defaults to the service's.
        type: string
      run-task-started-by:
        description: The task's `startedBy`.
        type: string
        default: GitHub-Actions
      run-task-tags:
        description: A JSON array of tags.
        type: string
      run-task-managed-ebs-volume-name:
        description: A volume of the definition that is configured at launch.
        type: string
      run-task-managed-ebs-volume:
        description: That volume's settings, as JSON.
        type: string
      codedeploy-appspec:
        description: The AppSpec file. Defaults to `appspec.yaml` if that exists, else one is made from the service.
        type: string
      codedeploy-application:
        description: Defaults to the one that last deployed the service, else `AppECS-{cluster}-{service}`.
        type: string
      codedeploy-deployment-group:
        description: Defaults to the one that last deployed the service, else `DgpECS-{cluster}-{service}`.
        type: string
      codedeploy-deployment-description:
        description: Cut to 512 characters.
        type: string
      codedeploy-deployment-config:
        description: Defaults to the deployment group's.
        type: string
      # end
    outputs:
      # npm run generate: outputs
      status:
        description: How the run ended. With many targets, the worst of their statuses.
        value: ${{ jobs.reconcile.outputs.status }}
      in-sync:
        description: '`true` when every service, latest revision and parameter is known to agree.'
        value: ${{ jobs.reconcile.outputs.in-sync }}
      task-definition-arn:
        description: The revision that the service is left on. After `reverted`, the one that it went back to.
        value: ${{ jobs.reconcile.outputs.task-definition-arn }}
      previous-task-definition-arn:
        description: The revision that the service was set to at the start.
        value: ${{ jobs.reconcile.outputs.previous-task-definition-arn }}
      image:
        description: The image of the revision that the service is left on. In a dry run, the one that would be deployed.
        value: ${{ jobs.reconcile.outputs.image }}
      image-tag:
        description: That image's tag.
        value: ${{ jobs.reconcile.outputs.image-tag }}
      previous-image:
        description: The image that the service was set to at the start.
        value: ${{ jobs.reconcile.outputs.previous-image }}
      ecs-deployment-id:
        description: The ECS deployment that the run followed.
        value: ${{ jobs.reconcile.outputs.ecs-deployment-id }}
      codedeploy-deployment-id:
        description: The CodeDeploy deployment that the run followed.
        value: ${{ jobs.reconcile.outputs.codedeploy-deployment-id }}
      ssm-parameter-version:
        description: The parameter's version at the end. With several parameters, the first one's.
        value: ${{ jobs.reconcile.outputs.ssm-parameter-version }}
      run-task-arn:
        description: A JSON array with the ARN of each one-off task.
        value: ${{ jobs.reconcile.outputs.run-task-arn }}
      details:
        description: A JSON array with an entry for each target.
        value: ${{ jobs.reconcile.outputs.details }}
      # end

permissions: {}

jobs:
  # An expression can neither measure nor hash a string, so a list of services needs a shell to name its group.
  group:
    name: name the concurrency group
    if: >-
      ${{ !inputs.concurrency-group
      && (inputs.targets || inputs.targets-file || inputs.only
      || contains(inputs.service, ',') || contains(inputs.service, fromJSON('"\n"'))) }}
    runs-on: ${{ inputs.runs-on }}
    permissions: {}
    outputs:
      checksum: ${{ steps.sum.outputs.checksum }}
    steps:
      - id: sum
        shell: bash
        env:
          NAME: ecs-${{ inputs.environment }}-${{ inputs.cluster }}-${{ inputs.service }}
          TARGETS: ${{ inputs.targets }}
          CHOICE: ${{ inputs.targets-file }}${{ inputs.only }}
          # GitHub allows 400 characters. The other modes add a suffix.
          LONGEST: ${{ !inputs.dry-run && contains(fromJSON('["deploy", "continue", "sync"]'), inputs.mode) && 400 || 370 }}
        run: |
          if [ -n "$TARGETS" ]; then
            # Only what names a target counts. An image changes from run to run, and the group must not.
            naming='(service|cluster|family|task-definition)"?: *[^,}#]+|^ *- +[A-Za-z0-9_-]+ *$|^ *\[[^{]*$'
            NAME=$(grep -oE "$naming" <<<"$TARGETS" | tr -d "\"' " | sort || true)
          elif [ -z "$CHOICE" ] && [ "${#NAME}" -le "$LONGEST" ]; then
            exit 0
          fi
          echo "checksum=$(cksum <<<"$NAME$CHOICE" | cut -d ' ' -f 1)" >>"$GITHUB_OUTPUT"

  reconcile:
    name: ${{ inputs.mode }}
    needs: group
    if: ${{ !cancelled() && needs.group.result != 'failure' }}
    runs-on: ${{ inputs.runs-on }}
    environment: ${{ inputs.environment }}
    permissions:
      contents: read # for the checkouts
      id-token: write # for OIDC
    # A rollback must not queue behind the deploy that it undoes. A run that moves no service must neither wait for a
    # deploy nor take the one waiting place from it.
    concurrency:
      group: >-
        ${{ inputs.concurrency-group
        || format('ecs-{0}-{1}-{2}', inputs.environment, inputs.cluster,
        needs.group.result == 'success' && needs.group.outputs.checksum || inputs.service)
        }}${{ (inputs.dry-run || contains(fromJSON('["check", "status", "freeze", "unfreeze"]'), inputs.mode))
        && format('-{0}-{1}', inputs.mode, github.run_id)
        || inputs.mode == 'rollback' && '-rollback' || '' }}
      cancel-in-progress: false
    outputs:
      # npm run generate: job outputs
      status: ${{ steps.reconcile.outputs.status }}
      in-sync: ${{ steps.reconcile.outputs.in-sync }}
      task-definition-arn: ${{ steps.reconcile.outputs.task-definition-arn }}
      previous-task-definition-arn: ${{ steps.reconcile.outputs.previous-task-definition-arn }}
      image: ${{ steps.reconcile.outputs.image }}
      image-tag: ${{ steps.reconcile.outputs.image-tag }}
      previous-image: ${{ steps.reconcile.outputs.previous-image }}
      ecs-deployment-id: ${{ steps.reconcile.outputs.ecs-deployment-id }}
      codedeploy-deployment-id: ${{ steps.reconcile.outputs.codedeploy-deployment-id }}
      ssm-parameter-version: ${{ steps.reconcile.outputs.ssm-parameter-version }}
      run-task-arn: ${{ steps.reconcile.outputs.run-task-arn }}
      details: ${{ steps.reconcile.outputs.details }}
      # end
    steps:
      # Given no repository, the checkout below would take the caller's, and run its code as this action.
      - name: Refuse to guess this workflow's commit
        if: ${{ !(job.workflow_repository || inputs.action-repository) || !(job.workflow_sha || inputs.action-ref) }}
        run: |
          echo "::error::This runner does not say which commit the workflow is from. Set action-repository and action-ref."
          exit 1

      - name: Check out the caller's files
        if: ${{ !inputs.artifact }}
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      - name: Download the caller's files
        if: ${{ inputs.artifact }}
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ inputs.artifact }}

      - name: Check out the action, at this workflow's own commit
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ job.workflow_repository || inputs.action-repository }}
          ref: ${{ job.workflow_sha || inputs.action-ref }}
          path: .ecs-reconcile
          sparse-checkout: dist
          persist-credentials: false

      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ inputs.role-to-assume }}
          aws-region: ${{ inputs.aws-region }}
          role-duration-seconds: ${{ inputs.role-duration-seconds }}

      - id: reconcile
        uses: ./.ecs-reconcile
        with:
          # npm run generate: with
          mode: ${{ inputs.mode }}
          dry-run: ${{ inputs.dry-run }}
          override: ${{ inputs.override }}
          targets: ${{ inputs.targets }}
          targets-file: ${{ inputs.targets-file }}
          only: ${{ inputs.only }}
          deploy-log: ${{ inputs.deploy-log }}
          commit: ${{ inputs.commit }}
          reason: ${{ inputs.reason }}
          history: ${{ inputs.history }}
          max-retries: ${{ inputs.max-retries }}
          wait-max-delay-seconds: ${{ inputs.wait-max-delay-seconds }}
          cluster: ${{ inputs.cluster }}
          service: ${{ inputs.service }}
          image: ${{ inputs.image }}
          image-tag: ${{ inputs.image-tag }}
          image-from: ${{ inputs.image-from }}
          container-name: ${{ inputs.container-name }}
          task-definition: ${{ inputs.task-definition }}
          task-definition-arn: ${{ inputs.task-definition-arn }}
          task-definition-family: ${{ inputs.task-definition-family }}
          task-definition-revision: ${{ inputs.task-definition-revision }}
          ssm-parameter: ${{ inputs.ssm-parameter }}
          ssm-format: ${{ inputs.ssm-format }}
          image-tag-fields: ${{ inputs.image-tag-fields }}
          immutable-image-tags: ${{ inputs.immutable-image-tags }}
          image-only: ${{ inputs.image-only }}
          pin-digest: ${{ inputs.pin-digest }}
          wait-for-service-stability: ${{ inputs.wait-for-service-stability }}
          wait-until: ${{ inputs.wait-until }}
          keep-revisions: ${{ inputs.keep-revisions }}
          wait-for-minutes: ${{ inputs.wait-for-minutes }}
          rollback-on-failure: ${{ inputs.rollback-on-failure }}
          max-failed-tasks: ${{ inputs.max-failed-tasks }}
          environment-variables: ${{ inputs.environment-variables }}
          secrets: ${{ inputs.secrets }}
          env-files: ${{ inputs.env-files }}
          docker-labels: ${{ inputs.docker-labels }}
          log-configuration-log-driver: ${{ inputs.log-configuration-log-driver }}
          log-configuration-options: ${{ inputs.log-configuration-options }}
          command: ${{ inputs.command }}
          task-role-arn: ${{ inputs.task-role-arn }}
          execution-role-arn: ${{ inputs.execution-role-arn }}
          keep-null-value-keys: ${{ inputs.keep-null-value-keys }}
          desired-count: ${{ inputs.desired-count }}
          force-new-deployment: ${{ inputs.force-new-deployment }}
          enable-ecs-managed-tags: ${{ inputs.enable-ecs-managed-tags }}
          propagate-tags: ${{ inputs.propagate-tags }}
          service-managed-ebs-volume-name: ${{ inputs.service-managed-ebs-volume-name }}
          service-managed-ebs-volume: ${{ inputs.service-managed-ebs-volume }}
          run-task: ${{ inputs.run-task }}
          wait-for-task-stopped: ${{ inputs.wait-for-task-stopped }}
          run-task-container-overrides: ${{ inputs.run-task-container-overrides }}
          run-task-subnets: ${{ inputs.run-task-subnets }}
          run-task-security-groups: ${{ inputs.run-task-security-groups }}
          run-task-assign-public-IP: ${{ inputs.run-task-assign-public-IP }}
          run-task-launch-type: ${{ inputs.run-task-launch-type }}
          run-task-capacity-provider-strategy: ${{ inputs.run-task-capacity-provider-strategy }}
          run-task-started-by: ${{ inputs.run-task-started-by }}
          run-task-tags: ${{ inputs.run-task-tags }}
          run-task-managed-ebs-volume-name: ${{ inputs.run-task-managed-ebs-volume-name }}
          run-task-managed-ebs-volume: ${{ inputs.run-task-managed-ebs-volume }}
          codedeploy-appspec: ${{ inputs.codedeploy-appspec }}
          codedeploy-application: ${{ inputs.codedeploy-application }}
          codedeploy-deployment-group: ${{ inputs.codedeploy-deployment-group }}
          codedeploy-deployment-description: ${{ inputs.codedeploy-deployment-description }}
          codedeploy-deployment-config: ${{ inputs.codedeploy-deployment-config }}
          # end
