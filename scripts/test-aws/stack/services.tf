# `api` has rolling deployments. `web` has blue/green ones.
locals {
  services = { for key in var.blue_green ? ["api", "web"] : ["api"] : key => "${var.name}-${key}" }

  # A web server, except on BusyBox 1.35. That gives a public repository a tag that crashes.
  program = <<-SH
    if busybox | grep -q 'BusyBox v1.35'; then echo 'This version crashes on purpose.'; exit 1; fi
    mkdir -p /www && echo ok > /www/index.html && exec httpd -f -p 8080 -h /www
  SH
}

module "image" {
  source   = "./modules/image"
  for_each = local.services

  parameter     = "/${var.name}/${each.value}/image-tag"
  initial_value = var.first_tag
}

resource "aws_cloudwatch_log_group" "this" {
  for_each = local.services
  name     = "/ecs/${each.value}"
}

resource "aws_ecs_task_definition" "this" {
  for_each = local.services

  family       = each.value
  track_latest = true
  skip_destroy = true

  requires_compatibilities = ["FARGATE"]
  network_mode             = "awsvpc"
  cpu                      = 256
  memory                   = 512
  execution_role_arn       = aws_iam_role.execution[each.key].arn

  container_definitions = jsonencode([{
    name         = "app"
    image        = "public.ecr.aws/docker/library/busybox:${module.image[each.key].value}"
    command      = ["sh", "-c", local.program]
    environment  = [{ name = "NOTE", value = var.note }]
    portMappings = [{ containerPort = 8080 }]
    healthCheck  = { command = ["CMD", "wget", "-qO-", "http://127.0.0.1:8080/"], interval = 5 }
    stopTimeout  = 2
    logConfiguration = {
      logDriver = "awslogs"
      options = {
        awslogs-group         = aws_cloudwatch_log_group.this[each.key].name
        awslogs-region        = var.region
        awslogs-stream-prefix = "test"
      }
    }
  }])

  lifecycle {
    create_before_destroy = true
  }
}

resource "aws_ecs_service" "this" {
  for_each = local.services

  name            = each.value
  cluster         = aws_ecs_cluster.this.arn
  task_definition = aws_ecs_task_definition.this[each.key].arn
  launch_type     = "FARGATE"
  desired_count   = 1

  network_configuration {
    subnets          = aws_subnet.this[*].id
    security_groups  = [aws_security_group.this.id]
    assign_public_ip = true # to pull the image
  }

  deployment_circuit_breaker {
    enable   = var.breaker
    rollback = var.breaker
  }

  deployment_configuration {
    strategy             = each.key == "web" ? "BLUE_GREEN" : "ROLLING"
    bake_time_in_minutes = each.key == "web" ? 1 : 0
  }

  dynamic "load_balancer" {
    for_each = var.blue_green ? [each.key == "web" ? "blue" : "api"] : []

    content {
      target_group_arn = aws_lb_target_group.this[load_balancer.value].arn
      container_name   = "app"
      container_port   = 8080

      dynamic "advanced_configuration" {
        for_each = each.key == "web" ? ["green"] : []

        content {
          alternate_target_group_arn = aws_lb_target_group.this[advanced_configuration.value].arn
          production_listener_rule   = aws_lb_listener_rule.web[0].arn
          role_arn                   = aws_iam_role.traffic[0].arn
        }
      }
    }
  }

  # ECS needs these from the first task until the last has stopped.
  depends_on = [
    aws_route_table_association.this,
    aws_lb_listener_rule.web,
    aws_iam_role_policy.execution,
    aws_iam_role_policy_attachment.traffic,
  ]
}
