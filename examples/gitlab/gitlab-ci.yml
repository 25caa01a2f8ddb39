# A job for .gitlab-ci.yml that deploys the image which an earlier stage has pushed under its commit.
# Set the variables AWS_REGION and AWS_ROLE_ARN. The role must trust GitLab's OIDC provider, for this project and branch.
deploy:
  stage: deploy
  image: node:24
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  resource_group: ecs-production # one deploy at a time
  interruptible: false
  id_tokens:
    ID_TOKEN:
      aud: sts.amazonaws.com
  variables:
    GIT_DEPTH: '0' # the whole history, so that git can tell which of two commits is older
  script:
    - npm install --global git+https://github.com/OWNER/ecs-reconcile.git#v1
    - export AWS_WEB_IDENTITY_TOKEN_FILE="$(mktemp)"
    - printf %s "$ID_TOKEN" > "$AWS_WEB_IDENTITY_TOKEN_FILE"
    - >-
      ecs-reconcile deploy --cluster prod --service api --ssm-parameter /prod/api/image-tag
      --image-tag "$CI_COMMIT_SHA" --commit "$CI_COMMIT_SHA"
