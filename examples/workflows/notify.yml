# Deploys a release, and tells a chat how that went. The secret CHAT_WEBHOOK_URL is a webhook that takes {"text": …}, as Slack's does.
name: Deploy and notify

on:
  release:
    types: [released]

permissions: {}

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment: production
    permissions:
      contents: read # to ask which of two commits is older
      id-token: write # for OIDC
    concurrency:
      group: ecs-production
      cancel-in-progress: false
    steps:
      - uses: aws-actions/configure-aws-credentials@e6de054238d6b7531b4efff3b6587d9aade6a06c # v6.2.3
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - id: deploy
        uses: OWNER/ecs-reconcile@v1
        with:
          cluster: prod
          service: api
          image-tag: ${{ github.event.release.tag_name }}
          ssm-parameter: /prod/api/image-tag

      # A message can quote a container. So the outputs reach the script as data, and cannot mention a channel with "<!channel>".
      - name: Tell the chat
        if: always()
        continue-on-error: true # the chat's outage does not fail a deploy
        timeout-minutes: 1
        env:
          WEBHOOK: ${{ secrets.CHAT_WEBHOOK_URL }}
          STATUS: ${{ steps.deploy.outputs.status || 'no result' }}
          DETAILS: ${{ steps.deploy.outputs.details-file }}
          RUN: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        shell: node {0}
        run: |
          const { WEBHOOK, STATUS, DETAILS, RUN } = process.env;
          const messages = DETAILS ? require(DETAILS).map((target) => target.message) : [];
          const text = [`api in prod: ${STATUS}`, ...messages, RUN].join('\n')
            .replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
          fetch(WEBHOOK, { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ text }) })
            .then((reply) => { if (!reply.ok) throw new Error(`The chat answered ${reply.status}`); });
