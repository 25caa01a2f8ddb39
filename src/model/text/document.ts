import type { Alias, CST, Document, ErrorCode, Node } from 'yaml';
import { Refusal } from '../../errors.ts';
import { isRecord } from '../collections.ts';
import { withoutValue } from './words.ts';

const MAX_DEPTH = 40;
const MAX_VALUES = 200_000;
const MAX_CHARACTERS = 16_000_000;
const TOO_DEEP = `it is nested more than ${MAX_DEPTH} levels deep, or an alias holds itself.`;

/** The library's own messages quote the text, which may be a secret. */
const SYNTAX_ERRORS: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes starts no known escape',
  BAD_INDENT: 'the indentation is off, or a bracket is not closed',
  BAD_SCALAR_START: 'a value that starts with this character needs quotes',
  BLOCK_AS_IMPLICIT_KEY: 'the indentation is off, or a value that holds ": " needs quotes',
  MISSING_CHAR: 'a quote, comma, colon, bracket or space is missing',
  MULTILINE_IMPLICIT_KEY: 'a key has no colon after it',
  TAB_AS_INDENT: 'a tab is used to indent',
};

/** What pasting from a web page or another format leaves on a line. The library reports only what follows from it. */
const PASTED: [RegExp, string][] = [
  [/^ *\t/, 'a tab is used to indent'],
  [/[:-]\u00a0|^ *\u00a0/, 'a non-breaking space stands for a plain one'],
  [/^```/, 'a Markdown fence is left in'],
  [/^\s*\/[/*]/, 'a comment must start with "#"'],
];

const CLOUDFORMATION_TAG =
  /^!(Ref|Sub|GetAtt|GetAZs|ImportValue|FindInMap|Join|Select|Split|If|Base64|Cidr|Length|ToJsonString|Transform)$/;

/**
 * Reads JSON or YAML. With `scalars: 'text'` every scalar but null stays the text that was written, so that
 * `1.10` and `01234` are not rounded before their field's type is known.
 */
export type ParseDocument = (text: string, scalars?: 'text' | 'typed') => unknown;

/** The library makes an Error of every stray character, and a million stack traces would fill the heap. */
function withoutStackTraces<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The YAML library is loaded only by runs that have something to parse. */
export async function loadParser(): Promise<ParseDocument> {
  // It is CommonJS, so in the bundle its chunk has only a default export.
  const { default: yaml } = await import('yaml');
  return (source, scalars = 'text') => {
    const text = source.replace(/\r\n?/g, '\n');
    const lineCounter = new yaml.LineCounter();
    const refuse = (offset: number | undefined, reason: string): never => {
      const { line, col } = lineCounter.linePos(offset ?? 0);
      throw new Refusal(`line ${line}, column ${col}: ${reason}`);
    };

    // The library holds a frame for each open bracket, so depth is checked as it reads.
    const parser = new yaml.Parser(lineCounter.addNewLine);
    const tokens = function* (): Generator<CST.Token> {
      lineCounter.addNewLine(0);
      for (const lexeme of new yaml.Lexer().lex(text)) {
        yield* parser.next(lexeme);
        if (parser.stack.length > 2 * MAX_DEPTH) refuse(parser.offset, TOO_DEEP);
      }
      yield* parser.end();
    };
    // Duplicate keys are found below, in linear time.
    const [document, second] = withoutStackTraces(() => {
      const found: Document.Parsed[] = [];
      for (const item of new yaml.Composer({ uniqueKeys: false }).compose(tokens())) {
        const isEmpty = item.errors.length === 0 && yaml.isScalar(item.contents) && item.contents.value === null;
        if (!isEmpty && found.push(item) === 2) break;
      }
      return found;
    });
    const error = document?.errors[0];
    if (error) {
      const line = text.split('\n')[lineCounter.linePos(error.pos[0]).line - 1] ?? '';
      // JSON may be indented with tabs.
      const pasted = PASTED.find(([pattern]) => pattern.test(/^\s*[[{]/.test(text) ? line.trimStart() : line))?.[1];
      const fault = pasted ?? SYNTAX_ERRORS[error.code] ?? 'this is not expected here, or needs quotes';
      refuse(error.pos[0], `syntax error: ${fault}. Correct the JSON or YAML there.`);
    }
    if (second) refuse(second.range[0], 'a second document starts here. Keep one.');

    const anchors = new Map<string, Node>();
    const aliased = new Map<Alias, Node | undefined>();
    let values = 0;
    let characters = 0;

    const convert = (node: unknown, depth: number): unknown => {
      if (!yaml.isNode(node)) return null;
      const at = node.range?.[0];
      if (depth > MAX_DEPTH) refuse(at, TOO_DEEP);
      if (++values > MAX_VALUES || characters > MAX_CHARACTERS)
        refuse(at, 'it holds too many values, or its aliases expand without bound.');
      if (yaml.isAlias(node)) {
        if (!aliased.has(node)) aliased.set(node, anchors.get(node.source));
        const unknown = 'an alias has no anchor before it. If this is a value that starts with "*", put it in quotes.';
        return convert(aliased.get(node) ?? refuse(at, unknown), depth + 1);
      }
      if (node.anchor) anchors.set(node.anchor, node);
      // CloudFormation's `!Ref x` becomes its long form, to be refused by path.
      if (node.tag?.startsWith('!') && node.tag !== '!') {
        if (!CLOUDFORMATION_TAG.test(node.tag)) {
          refuse(at, 'a YAML tag is not known. If this is a value that starts with "!", put it in quotes.');
        }
        return { [node.tag === '!Ref' ? 'Ref' : `Fn::${node.tag.slice(1)}`]: '' };
      }
      if (yaml.isScalar(node)) {
        characters += node.source?.length ?? 0;
        return node.value === null || scalars === 'typed' ? node.value : node.source;
      }
      if (yaml.isSeq(node)) return node.items.map((item) => convert(item, depth + 1));
      // An unquoted {{ placeholder }} is, to YAML, a mapping inside a mapping.
      if (node.flow && text.startsWith('{{', at) && depth > 0) return text.slice(at, node.range?.[1]);

      const merged: [string, unknown][] = [];
      const own = new Map<string, unknown>();
      for (const pair of node.items) {
        const key = yaml.isScalar(pair.key) ? pair.key : refuse(at, 'a key here is not plain text.');
        const name = key.source ?? '';
        const value = convert(pair.value, depth + 1);
        if (name === '<<') merged.unshift(...[value].flat().filter(isRecord).reverse().flatMap(Object.entries));
        else if (own.has(name)) refuse(key.range?.[0], `"${withoutValue(name)}" appears twice. Keep one.`);
        else own.set(name, value);
      }
      return Object.fromEntries([...merged, ...own]);
    };
    return convert(document?.contents, 0);
  };
}
