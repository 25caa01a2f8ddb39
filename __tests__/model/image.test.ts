import fc from 'fast-check';
import { ecrRepository, imageFault, joinImage, splitImage } from '../../src/model/image/image.ts';
import { detectFormat, imageOf, valueOf } from '../../src/model/image/parameter.ts';
import { digestOf } from '../stand-in/ecr.ts';

const images = fc.record({
  repository: fc.constantFrom(
    'nginx',
    'a/b_c/d-e',
    'localhost:5000/app',
    'Registry.example.com:443/x/y',
    '[::1]:5000/app',
  ),
  tag: fc.option(fc.stringMatching(/^\w[\w.-]{0,20}$/), { nil: undefined }),
  digest: fc.option(fc.string().map(digestOf), { nil: undefined }),
});

test('every real form of reference is accepted, and taken apart into what it was made of', () => {
  const property = fc.property(images, (image) => {
    expect(imageFault(joinImage(image))).toBeUndefined();
    expect(splitImage(joinImage(image))).toEqual(image);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a value is found in the form that it was written in, and leads back to itself', () => {
  const property = fc.property(images, fc.constantFrom('tag', 'digest', 'tag@digest', 'image'), (image, format) => {
    const reference = joinImage(image);
    const value = valueOf(reference, format);
    fc.pre(value !== undefined);
    expect(detectFormat(value, [reference])).toBe(format);
    expect(valueOf(imageOf(value, format, reference), format)).toBe(value);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test.each([
  'app:',
  'app@',
  ':v1',
  'a//b',
  'App',
  'a b',
  'app:v/1:',
  'app@sha256:12',
  'https://a/b',
  '<IMAGE1_NAME>',
  '$IMAGE',
  'a:{{tag}}',
  'IMAGE_URI',
  digestOf('x'),
])('%s is not a reference', (text) => expect(imageFault(text)).toEqual(expect.any(String)));

test.each([
  ['111122223333.dkr.ecr.eu-west-1.amazonaws.com/a/b:1', { account: '111122223333', region: 'eu-west-1', name: 'a/b' }],
  ['111122223333.dkr.ecr.cn-north-1.amazonaws.com.cn/a', { account: '111122223333', region: 'cn-north-1', name: 'a' }],
  ['public.ecr.aws/nginx/nginx:1', undefined],
])('the ECR repository of %s', (image, expected) => {
  expect(ecrRepository(image)).toEqual(expected);
});
