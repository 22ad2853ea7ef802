import { createContext, memo, use, useMemo } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { pictureUrl } from '#shared/contract/channels';
import { linksIn, replaceLinks, replaceSecrets } from '#shared/markup';
import { classes } from '../../ui/classes';
import { SECRET_MARK } from '../../ui/jsx/secrets';
import { type ShownLink, showLink, useTargets } from '../../widgets/journal/links';
import { maskTooDeep, unmask } from '../../widgets/journal/nesting';
import styles from './markdown.module.css';

// Links and secrets cross the parser as private characters, so that no name is read as Markdown.
const [LINK, OPEN, CLOSE] = ['\uE001', '\uE002', '\uE003'];
const MARKS = /(\uE001\d+\uE001(?:’s|[.,;:!?)”])*|\uE002|\uE003)/;

interface Node {
  type: string;
  value?: string;
  tagName?: string;
  properties?: Record<string, unknown>;
  children?: Node[];
}

const element = (tagName: string, children: Node[], properties = {}): Node => ({
  type: 'element',
  tagName,
  properties,
  children,
});

function restoreMarks(tree: Node): void {
  let secret = false;
  function restore(node: Node): Node[] {
    if (node.children) node.children = node.children.flatMap(restore);
    if (!node.value?.trim()) return [node];
    return unmask(node.value)
      .split(MARKS)
      .flatMap((value) => {
        if (value === OPEN || value === CLOSE) {
          secret = value === OPEN;
          return [];
        }
        const [, index, stops] = value.split(LINK);
        const piece = value.startsWith(LINK)
          ? element('button', [{ type: 'text', value: stops }], { value: index })
          : { type: 'text', value };
        return secret && value ? element('mark', [piece], SECRET_MARK) : piece;
      });
  }
  restore(tree);
}

const REHYPE = [() => restoreMarks];
const REMARK = [remarkGfm];

/** Only the campaign's own pictures are fetched. */
function safeUrl(url: string, key: string): string {
  const hash = /^picture:([0-9a-f]{64})$/.exec(url)?.[1];
  return key === 'href' ? url : hash ? pictureUrl(hash) : '';
}

const Links = createContext<ShownLink[]>([]);

const PARTS: Components = {
  h1: ({ children }) => <h2 className={styles.firstRank}>{children}</h2>,
  a: ({ href, children }) => <span title={href}>{children}</span>,
  img: ({ src, alt }) =>
    src ? <img src={src} alt={alt} /> : <span className="dim">(Picture not kept here: {alt})</span>,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  // A line may break after any button, which would strand the full stop that follows a link.
  button: function Link({ value, children: stops }) {
    const link = use(Links)[Number(value)];
    return (
      link && (
        <span className="nowrap">
          <button
            type="button"
            className={classes('link', styles[link.state])}
            title={link.title}
            onClick={link.follow}
          >
            {link.words}
          </button>
          {stops}
        </span>
      )
    );
  },
};

/** Parsing is slow, so it is not done again when a link's target changes. */
const Parsed = memo(({ text }: { text: string }) => {
  let index = 0;
  const marked = replaceSecrets(
    replaceLinks(text, () => `${LINK}${index++}${LINK}`),
    (words) => OPEN + words + CLOSE,
  );
  return (
    <ReactMarkdown
      remarkPlugins={REMARK}
      rehypePlugins={REHYPE}
      urlTransform={safeUrl}
      components={PARTS}
    >
      {maskTooDeep(marked)}
    </ReactMarkdown>
  );
});

/** HTML in the text stays text. */
export default function Markdown({ text }: { text: string }) {
  const targets = useTargets(text);
  const links = useMemo(
    () => linksIn(text).map((link) => showLink(link, targets)),
    [text, targets],
  );
  return (
    <div className={styles.markdown} role="document">
      <Links value={links}>
        <Parsed text={text} />
      </Links>
    </div>
  );
}
