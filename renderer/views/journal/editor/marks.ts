// How links, pictures, secrets and Markdown's own marks are drawn while they are being written.
import { syntaxTree } from '@codemirror/language';
import { type EditorState, type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, WidgetType } from '@codemirror/view';
import { pictureUrl } from '#shared/contract/channels';
import { linksIn, type Picture, picturesIn, secretsIn } from '#shared/markup';
import { type ShownLink, showLink, type Targets } from '../links';

class LinkWidget extends WidgetType {
  private readonly link: ShownLink;

  constructor(link: ShownLink) {
    super();
    this.link = link;
  }

  override eq({ link }: LinkWidget): boolean {
    return JSON.stringify(link) === JSON.stringify(this.link);
  }

  toDOM(): HTMLElement {
    const { words, title, state, follow } = this.link;
    const chip = Object.assign(document.createElement('span'), {
      className: `link ${state}`,
      textContent: words,
      title,
    });
    chip.addEventListener('mousedown', (event) => event.preventDefault());
    chip.addEventListener('click', follow);
    return chip;
  }
}

class PictureWidget extends WidgetType {
  private readonly picture: Picture;

  constructor(picture: Picture) {
    super();
    this.picture = picture;
  }

  override eq({ picture }: PictureWidget): boolean {
    return picture.hash === this.picture.hash;
  }

  toDOM(view: EditorView): HTMLElement {
    const { hash, caption } = this.picture;
    const image = Object.assign(new Image(), { src: pictureUrl(hash), alt: caption });
    image.addEventListener('load', () => view.requestMeasure());
    return image;
  }
}

export const setTargets = StateEffect.define<Targets>();
const setFocused = StateEffect.define<boolean>();

interface Marks {
  targets: Targets;
  focused: boolean;
  /** What the cursor steps over, and Backspace takes whole. */
  atoms: DecorationSet;
  rest: DecorationSet;
}

const HIDDEN_MARKS = new Set(['HeaderMark', 'EmphasisMark', 'CodeMark']);

/** Markdown's marks show only on the line being written. */
function hiddenMarks(state: EditorState, focused: boolean): Range<Decoration>[] {
  const line = state.doc.lineAt(state.selection.main.head);
  const hidden: Range<Decoration>[] = [];
  syntaxTree(state).iterate({
    enter({ name, from, to }) {
      if (!HIDDEN_MARKS.has(name) || (focused && from >= line.from && to <= line.to)) return;
      const space = name === 'HeaderMark' && state.sliceDoc(to, to + 1) === ' ';
      hidden.push(Decoration.replace({}).range(from, to + Number(space)));
    },
  });
  return hidden;
}

function draw(state: EditorState, targets: Targets, focused: boolean): Marks {
  const text = state.doc.toString();
  const { head } = state.selection.main;
  const widget = (widget: WidgetType, { from, to }: { from: number; to: number }) =>
    Decoration.replace({ widget }).range(from, to);
  const atoms = [
    ...linksIn(text)
      // One that points at nothing yet opens under the cursor, to be respelt.
      .filter(({ subject, from, to }) => subject || !focused || head < from || head > to)
      .map((link) => widget(new LinkWidget(showLink(link, targets)), link)),
    ...picturesIn(text).map((picture) => widget(new PictureWidget(picture), picture)),
  ];
  const secrets = secretsIn(text).map(({ from, to }) =>
    Decoration.mark({ class: 'secret' }).range(from, to),
  );
  return {
    targets,
    focused,
    atoms: Decoration.set(atoms, true),
    rest: Decoration.set([...secrets, ...hiddenMarks(state, focused)], true),
  };
}

const field = StateField.define<Marks>({
  create: (state) => draw(state, {}, false),
  update({ targets, focused }, { state, effects }) {
    const told = <T>(type: ReturnType<typeof StateEffect.define<T>>) =>
      effects.findLast((effect) => effect.is(type))?.value;
    return draw(state, told(setTargets) ?? targets, told(setFocused) ?? focused);
  },
  provide: (marks) => [
    EditorView.decorations.from(marks, ({ atoms }) => atoms),
    EditorView.decorations.from(marks, ({ rest }) => rest),
    EditorView.atomicRanges.of((view) => view.state.field(marks).atoms),
  ],
});

export const marks = [
  field,
  EditorView.focusChangeEffect.of((_, focused) => setFocused.of(focused)),
];

export function followLinkAtCursor({ state }: EditorView): boolean {
  const { head } = state.selection.main;
  const link = linksIn(state.doc.toString()).find(({ from, to }) => from <= head && head <= to);
  if (link) showLink(link, state.field(field).targets).follow();
  return link !== undefined;
}
