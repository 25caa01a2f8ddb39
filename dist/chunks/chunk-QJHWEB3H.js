import { createRequire as bundleRequire } from 'node:module'; const require = bundleRequire(import.meta.url);
import {
  ENV_KEY,
  ENV_SECRET,
  fromEnv
} from "./chunk-P6FEQHYK.js";
import {
  createCredentialRefreshProvider,
  memoizeFactory
} from "./chunk-WWX35JQI.js";
import {
  CredentialsProviderError,
  ENV_PROFILE
} from "./chunk-EVZ6VPGI.js";

// node_modules/@aws-sdk/credential-provider-node/dist-es/runtime/memoize-chain.js
function memoizeChain(providers, treatAsExpired) {
  let selected;
  let selecting;
  const select = async (options) => {
    const result = await selectCredentialProvider(providers, options);
    if (typeof result.provider.invalidate === "function") {
      selected = result.provider;
    } else if (!selected) {
      const legacySource = async (refreshOptions) => {
        const next = await selectCredentialProvider(providers, refreshOptions);
        if (typeof next.provider.invalidate === "function") {
          selected = next.provider;
        }
        return next.credentials;
      };
      selected = memoizeLegacyProvider(legacySource, treatAsExpired, result.credentials);
    }
    return result.credentials;
  };
  const provider = async (options) => {
    const pinned = selected;
    if (pinned) {
      try {
        return await pinned(options);
      } catch (err) {
        if (!err?.tryNextLink || typeof pinned.invalidate !== "function") {
          throw err;
        }
        if (selected === pinned) {
          selected = void 0;
        }
      }
    }
    if (selected) {
      return selected(options);
    }
    const attempt = selecting ??= select(options);
    try {
      return await attempt;
    } finally {
      if (selecting === attempt) {
        selecting = void 0;
      }
    }
  };
  provider.memoized = true;
  Object.defineProperty(provider, "invalidate", {
    get: () => selected?.invalidate?.bind(selected)
  });
  return provider;
}
var selectCredentialProvider = async (providers, options) => {
  let lastProviderError;
  for (const provider of providers) {
    try {
      return { credentials: await provider(options), provider };
    } catch (err) {
      lastProviderError = err;
      if (err?.tryNextLink) {
        continue;
      }
      throw err;
    }
  }
  throw lastProviderError;
};
var memoizeLegacyProvider = (source, treatAsExpired, initialCredentials) => {
  let activeLock;
  let passiveLock;
  let forceRefreshLock;
  let credentials = initialCredentials;
  const provider = async (options) => {
    if (options?.forceRefresh) {
      if (!forceRefreshLock) {
        forceRefreshLock = source(options).then((resolved) => {
          credentials = resolved;
        }).finally(() => {
          forceRefreshLock = void 0;
        });
      }
      await forceRefreshLock;
      return credentials;
    }
    if (credentials?.expiration && credentials.expiration.getTime() < Date.now()) {
      credentials = void 0;
    }
    if (activeLock) {
      await activeLock;
    } else if (!credentials || treatAsExpired(credentials)) {
      if (credentials) {
        passiveLock ??= source(options).then((resolved) => {
          credentials = resolved;
        }).catch(() => {
        }).finally(() => {
          passiveLock = void 0;
        });
      } else {
        activeLock = source(options).then((resolved) => {
          credentials = resolved;
        }).finally(() => {
          activeLock = void 0;
        });
        return provider(options);
      }
    }
    return credentials;
  };
  return provider;
};

// node_modules/@aws-sdk/credential-provider-node/dist-es/remoteProvider.js
var ENV_IMDS_DISABLED = "AWS_EC2_METADATA_DISABLED";
var remoteProvider = async (init) => {
  const { ENV_CMDS_FULL_URI, ENV_CMDS_RELATIVE_URI, fromContainerMetadata, fromInstanceMetadataSource } = await import("./dist-es-RFCXBWJG.js");
  if (process.env[ENV_CMDS_RELATIVE_URI] || process.env[ENV_CMDS_FULL_URI]) {
    init.logger?.debug("@aws-sdk/credential-provider-node - remoteProvider::fromHttp/fromContainerMetadata");
    const { fromHttp } = await import("./dist-es-NY5MMNNC.js");
    const container = createCredentialRefreshProvider(fromContainerMetadata(init), { logger: init.logger });
    return memoizeChain([fromHttp(init), container], () => false);
  }
  if (process.env[ENV_IMDS_DISABLED] && process.env[ENV_IMDS_DISABLED] !== "false") {
    return async () => {
      throw new CredentialsProviderError("EC2 Instance Metadata Service access disabled", { logger: init.logger });
    };
  }
  init.logger?.debug("@aws-sdk/credential-provider-node - remoteProvider::fromInstanceMetadata");
  return createCredentialRefreshProvider(fromInstanceMetadataSource(init), { logger: init.logger });
};

// node_modules/@aws-sdk/credential-provider-node/dist-es/defaultProvider.js
var multipleCredentialSourceWarningEmitted = false;
var defaultProvider = (init = {}) => memoizeChain([
  async () => {
    const profile = init.profile ?? process.env[ENV_PROFILE];
    if (profile) {
      const envStaticCredentialsAreSet = process.env[ENV_KEY] && process.env[ENV_SECRET];
      if (envStaticCredentialsAreSet) {
        if (!multipleCredentialSourceWarningEmitted) {
          const warnFn = init.logger?.warn && init.logger?.constructor?.name !== "NoOpLogger" ? init.logger.warn.bind(init.logger) : console.warn;
          warnFn(`@aws-sdk/credential-provider-node - defaultProvider::fromEnv WARNING:
    Multiple credential sources detected: 
    Both AWS_PROFILE and the pair AWS_ACCESS_KEY_ID/AWS_SECRET_ACCESS_KEY static credentials are set.
    This SDK will proceed with the AWS_PROFILE value.
    
    However, a future version may change this behavior to prefer the ENV static credentials.
    Please ensure that your environment only sets either the AWS_PROFILE or the
    AWS_ACCESS_KEY_ID/AWS_SECRET_ACCESS_KEY pair.
`);
          multipleCredentialSourceWarningEmitted = true;
        }
      }
      throw new CredentialsProviderError("AWS_PROFILE is set, skipping fromEnv provider.", {
        logger: init.logger,
        tryNextLink: true
      });
    }
    init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromEnv");
    return fromEnv(init)();
  },
  memoizeFactory(async () => {
    init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromSSO");
    const { ssoStartUrl, ssoAccountId, ssoRegion, ssoRoleName, ssoSession } = init;
    if (!ssoStartUrl && !ssoAccountId && !ssoRegion && !ssoRoleName && !ssoSession) {
      return async () => {
        throw new CredentialsProviderError("Skipping SSO provider in default chain (inputs do not include SSO fields).", { logger: init.logger });
      };
    }
    const { fromSSO } = await import("./dist-es-5QZ3PLN6.js");
    return fromSSO(init);
  }),
  memoizeFactory(async () => {
    init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromIni");
    const { fromIni } = await import("./dist-es-FQIS7DQX.js");
    return fromIni(init);
  }),
  memoizeFactory(async () => {
    init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromProcess");
    const { fromProcess } = await import("./dist-es-IJVUTWE7.js");
    return fromProcess(init);
  }),
  memoizeFactory(async () => {
    init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::fromTokenFile");
    const { fromTokenFile } = await import("./dist-es-GDA4U34E.js");
    return fromTokenFile(init);
  }),
  memoizeFactory(async () => {
    init.logger?.debug("@aws-sdk/credential-provider-node - defaultProvider::remoteProvider");
    return remoteProvider(init);
  }),
  async () => {
    throw new CredentialsProviderError("Could not load credentials from any providers", {
      tryNextLink: false,
      logger: init.logger
    });
  }
], credentialsTreatedAsExpired);
var credentialsTreatedAsExpired = (credentials) => credentials?.expiration !== void 0 && credentials.expiration.getTime() - Date.now() < 3e5;

export {
  defaultProvider
};
