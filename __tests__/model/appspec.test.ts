import { appSpecFromFile, renderAppSpec } from '../../src/model/service/appspec.ts';

const spec = (LoadBalancerInfo, more) => ({
  Resources: [{ TargetService: { Properties: { LoadBalancerInfo, ...more } } }],
});

test('a quoted port is sent as a number', () => {
  const rendered = renderAppSpec(appSpecFromFile(spec({ ContainerName: 'app', ContainerPort: '3000' })), 'arn');
  expect(JSON.parse(rendered)).toEqual(spec({ ContainerName: 'app', ContainerPort: 3000 }, { TaskDefinition: 'arn' }));
});

test.each([
  [null, /Properties is missing/],
  [spec(undefined), /LoadBalancerInfo needs/],
  [spec({ ContainerName: null, ContainerPort: 3000 }), /LoadBalancerInfo needs/],
  [spec({ ContainerName: 'app', ContainerPort: '<PORT>' }), /LoadBalancerInfo needs/],
])('%j is refused', (document, message) => {
  expect(() => appSpecFromFile(document)).toThrow(message);
});
