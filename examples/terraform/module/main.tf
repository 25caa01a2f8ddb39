module "api_image" {
  source = "../../../modules/image" # in your repository: github.com/OWNER/ecs-reconcile//modules/image?ref=v1

  parameter     = "/prod/api/image-tag"
  initial_value = "v1" # creates the parameter; leave it out if something else made that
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
    name         = "app"
    image        = "${var.repository}:${module.api_image.value}"
    portMappings = [{ containerPort = 3000 }]
    environment  = [{ name = "LOG_LEVEL", value = "info" }]
  }])

  lifecycle {
    create_before_destroy = true # so that a refused apply has not yet dropped the old revision
  }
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
