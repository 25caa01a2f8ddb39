# Two services and a scheduled task run one image, so one parameter records it. Deploy them in one step:
#
#   cluster: prod
#   ssm-parameter: /prod/shop/image-tag
#   targets: |
#     - service: web
#     - service: worker
#     - task-definition-family: report
resource "aws_ssm_parameter" "image_tag" {
  name           = "/prod/shop/image-tag"
  type           = "String"
  insecure_value = "v1" # the first image

  lifecycle {
    ignore_changes = [insecure_value]
  }
}

resource "aws_ecs_task_definition" "shop" {
  for_each = toset(["web", "worker", "report"])

  family       = each.key
  track_latest = true
  skip_destroy = true

  requires_compatibilities = ["FARGATE"]
  network_mode             = "awsvpc"
  cpu                      = 256
  memory                   = 512
  execution_role_arn       = var.execution_role_arn

  container_definitions = jsonencode([{
    name    = "app"
    image   = "${var.repository}:${aws_ssm_parameter.image_tag.insecure_value}"
    command = ["bin/${each.key}"]
  }])
}

resource "aws_ecs_service" "shop" {
  for_each = toset(["web", "worker"])

  name            = each.key
  cluster         = "prod"
  task_definition = aws_ecs_task_definition.shop[each.key].arn
  launch_type     = "FARGATE"
  desired_count   = 2

  network_configuration {
    subnets = var.subnets
  }

  lifecycle {
    ignore_changes = [desired_count]
  }
}

# Point the schedule at this. With a revision in it, the schedule would change in the plan after every deploy.
output "report_task_definition" {
  value = aws_ecs_task_definition.shop["report"].arn_without_revision
}
