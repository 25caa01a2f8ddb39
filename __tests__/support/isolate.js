// Whatever the developer's shell holds, no test may find real credentials or a real endpoint.
for (const name of Object.keys(process.env)) if (/^(AWS|GITHUB)_|_PROXY$/i.test(name)) delete process.env[name];
Object.assign(process.env, {
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_CONFIG_FILE: '/nonexistent',
  AWS_SHARED_CREDENTIALS_FILE: '/nonexistent',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
});
