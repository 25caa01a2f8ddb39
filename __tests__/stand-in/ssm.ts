import { ApiError, page, seconds } from './basics.ts';

const invalid = (message) => new ApiError('ValidationException', message);

function find(world, nameOrArn) {
  const path = nameOrArn.split(':parameter')[1];
  const parameter = path
    ? (world.parameters.get(path) ?? world.parameters.get(path.slice(1)))
    : world.parameters.get(nameOrArn);
  if (!parameter) throw new ApiError('ParameterNotFound');
  return parameter;
}

function view(world, { Name }, { Value, Type, Version, at }, decrypts) {
  return {
    Name,
    Type,
    Version,
    Value: Type === 'SecureString' && !decrypts ? `AQICAH${Buffer.from(Value).toString('base64')}` : Value,
    ARN: world.arn('ssm', `parameter/${Name.replace(/^\//, '')}`),
    DataType: 'text',
    LastModifiedDate: seconds(at),
  };
}

/** The versions that one read shows. */
function readVersions(world, { versions }) {
  const moment = world.readMoment();
  const shown = versions.filter(({ at }) => at <= moment);
  if (shown.length === 0) throw new ApiError('ParameterNotFound');
  return shown;
}

export const ssmOperations = {
  PutParameter(world, { Name, Value, Type, Overwrite, Tags, ...kept }) {
    const existing = world.parameters.get(Name);
    if (!/^(\/[\w.-]+)+$|^[\w.-]+$/.test(Name)) throw invalid('Parameter name must be a fully qualified name.');
    if (Overwrite && Tags) throw invalid("Invalid request: tags and overwrite can't be used together.");
    if (existing && !Overwrite) {
      const message =
        'The parameter already exists. To overwrite this value, set the overwrite option in the request to true.';
      throw new ApiError('ParameterAlreadyExists', message);
    }
    if (!existing && !Type) throw invalid('A parameter type is required when you create a parameter.');
    if (!Value || Value.length > 4096) throw invalid('Value must have a length from 1 to 4096.');
    if (/\{\{.*\}\}/s.test(Value)) throw invalid("Parameter value can't nest another parameter.");
    const pattern = kept.AllowedPattern ?? existing?.AllowedPattern;
    if (pattern && !new RegExp(`^(?:${pattern})$`).test(Value)) {
      throw new ApiError(
        'ParameterPatternMismatchException',
        'Parameter value cannot be validated against allowedPattern.',
      );
    }
    const parameter = Object.assign(existing ?? { Name, Tier: 'Standard', Tags: Tags ?? [], versions: [] }, kept);
    const last = parameter.versions.at(-1);
    const version = { Value, Type: Type ?? last.Type, Version: (last?.Version ?? 0) + 1, at: world.time.stamp() };
    parameter.versions = [...parameter.versions, version].slice(-100);
    world.parameters.set(Name, parameter);
    return { Version: version.Version, Tier: parameter.Tier };
  },

  GetParameter(world, { Name, WithDecryption }) {
    const parameter = find(world, Name);
    return { Parameter: view(world, parameter, readVersions(world, parameter).at(-1), WithDecryption) };
  },

  GetParameterHistory(world, { Name, WithDecryption, NextToken, MaxResults = 10 }) {
    const parameter = find(world, Name);
    if (MaxResults > 50) throw invalid('MaxResults must be 50 or less.');
    const { items, next } = page(readVersions(world, parameter), NextToken, Math.min(MaxResults, world.pageSize));
    return { Parameters: items.map((version) => view(world, parameter, version, WithDecryption)), NextToken: next };
  },

  /** With a small `pageSize` the first page is empty, as it may be in an account with many parameters. */
  DescribeParameters(world, { ParameterFilters: [{ Values }], MaxResults = 10, NextToken }) {
    if (Values.length > 50 || MaxResults > 50) throw invalid('At most 50 are allowed.');
    if (Values.some((name) => /^\/?(aws|ssm)|[^\w./-]/i.test(name)))
      throw invalid('A name in the filter is not valid.');
    if (world.pageSize < 50 && !NextToken) return { Parameters: [], NextToken: '0' };
    const moment = world.readMoment();
    const found = Values.map((name) => world.parameters.get(name)).filter((item) => item?.versions[0].at <= moment);
    const { items, next } = page(found, NextToken, Math.min(MaxResults, world.pageSize));
    const describe = ({ versions, Tags: _tags, ...metadata }) => {
      const { Value: _value, ...latest } = view(world, metadata, versions.at(-1));
      return { ...metadata, ...latest };
    };
    return { Parameters: items.map(describe), NextToken: next };
  },

  DeleteParameter(world, { Name }) {
    world.parameters.delete(find(world, Name).Name);
    return {};
  },

  ListTagsForResource: (world, { ResourceId }) => ({ TagList: find(world, ResourceId).Tags }),
};
