# Deploys write this parameter and Terraform reads it. It must exist before the first plan:
#   aws ssm put-parameter --name /prod/api/image-tag --type String --value v1
data "aws_ssm_parameter" "image_tag" {
  name = "/prod/api/image-tag"
}

resource "aws_ecs_task_definition" "api" {
  family = "api"

  track_latest = true # take the revision that a deploy registered as our own
  skip_destroy = true # keep replaced revisions ACTIVE, to go back to

  requires_compatibilities = ["FARGATE"]
  network_mode             = "awsvpc"
  cpu                      = 256
  memory                   = 512
  execution_role_arn       = var.execution_role_arn

  container_definitions = jsonencode([{
    name = "app"
    # `value` would work too, but is sensitive, and hides the whole diff in a plan.
    image        = "${var.repository}:${data.aws_ssm_parameter.image_tag.insecure_value}"
    portMappings = [{ containerPort = 3000 }]
    environment  = [{ name = "LOG_LEVEL", value = "info" }]
  }])
}

resource "aws_ecs_service" "api" {
  name            = "api"
  cluster         = "prod"
  task_definition = aws_ecs_task_definition.api.arn
  launch_type     = "FARGATE"
  desired_count   = 2

  network_configuration {
    subnets = var.subnets
  }

  lifecycle {
    ignore_changes = [desired_count] # autoscaling owns it
  }
}
