import { standardKeymap } from '@codemirror/commands';
import { markdownKeymap } from '@codemirror/lang-markdown';
import { Annotation, EditorState } from '@codemirror/state';
import {
  type Command,
  EditorView,
  type KeyBinding,
  keymap,
  placeholder as showPlaceholder,
} from '@codemirror/view';
import { EyeOff, ImagePlus, Link2 } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { ActionId } from '#shared/actions';
import type { Page } from '#shared/contract/journal';
import { useKeyedLabel } from '../../../actions/keymap';
import { isKeyOf } from '../../../actions/keys';
import { send } from '../../../data/commands';
import { Button } from '../../../ui/button';
import { classes } from '../../../ui/classes';
import { choosePicture } from '../../../ui/picture-files';
import { StickyProblem } from '../../../ui/problem';
import { useTyping } from '../../../ui/use-typing';
import { useTargets } from '../links';
import { shallowMarkdown } from '../nesting';
import { completion } from './completion';
import styles from './editor.module.css';
import { addPicture, beginLink, changesBetween, pastedPictures, toggleSecret } from './edits';
import { followLinkAtCursor, marks, setTargets } from './marks';
import { theme } from './theme';

export interface EditorProps {
  page: Page;
  label: string;
  value: string;
  placeholder: string;
  className?: string;
  /** Room to write in, with buttons for links and pictures. */
  roomy?: boolean;
  autoFocus?: boolean;
}

const fromCampaign = Annotation.define<true>();

function leave({ contentDOM }: EditorView): boolean {
  contentDOM.blur();
  return true;
}

const keyFor = (id: ActionId, run: Command): KeyBinding => ({
  any: (view, event) => isKeyOf(id, event) && run(view),
});

// There is no undo here: the campaign's own takes back a burst of typing.
const keys = keymap.of([
  { key: 'Escape', run: leave },
  keyFor('text.follow', followLinkAtCursor),
  ...markdownKeymap,
  ...standardKeymap,
]);
const secretKey = keymap.of([keyFor('text.secret', toggleSecret)]);

function Tools({ view, secrets }: { view: EditorView; secrets: boolean }) {
  const keyed = useKeyedLabel();
  const picture = () => choosePicture(({ bytes }, name) => addPicture(view, bytes, name));
  return (
    <div className="row wrap">
      <Button compact icon={Link2} title="Or type [[" onClick={() => beginLink(view)}>
        Link
      </Button>
      <Button compact icon={ImagePlus} title="Or paste or drop one" onClick={picture}>
        Picture
      </Button>
      {secrets && (
        <Button
          compact
          icon={EyeOff}
          title={keyed('Keep the selected words out of the players’ copy', 'text.secret')}
          onClick={() => toggleSecret(view)}
        >
          Secret
        </Button>
      )}
    </div>
  );
}

function FullEditor(props: EditorProps) {
  const { page, label, value, placeholder, className, roomy = false, autoFocus } = props;
  const secrets = page.type === 'night';
  const host = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<EditorView | null>(null);
  const { draft, problem, ...typing } = useTyping(value, (text, options) =>
    send('text.write', { page, text }, options),
  );
  const targets = useTargets(value);
  const onType = useEffectEvent(typing.type);
  const onLeave = useEffectEvent(typing.leave);
  const fits = useEffectEvent(typing.fits);

  // In a shadow root CodeMirror adopts its styles, and needs no <style>, which the policy forbids.
  const create = useEffectEvent((element: HTMLElement) => {
    const editor = new EditorView({
      doc: value,
      parent: element.shadowRoot ?? element.attachShadow({ mode: 'open' }),
      extensions: [
        shallowMarkdown,
        EditorState.transactionFilter.of((tr) =>
          !tr.docChanged || tr.annotation(fromCampaign) || fits(tr.newDoc.length) ? tr : [],
        ),
        EditorView.domEventObservers({ blur: () => onLeave() }),
        marks,
        completion,
        pastedPictures,
        keys,
        secrets ? secretKey : [],
        theme,
        showPlaceholder(placeholder),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ 'aria-label': label }),
        EditorView.updateListener.of(({ state, transactions }) => {
          if (transactions.some((tr) => tr.docChanged && !tr.annotation(fromCampaign)))
            onType(state.doc.toString());
        }),
      ],
    });
    if (autoFocus) editor.focus();
    return editor;
  });

  useLayoutEffect(() => {
    const editor = host.current && create(host.current);
    setView(editor);
    return () => editor?.destroy();
  }, []);

  useLayoutEffect(() => {
    if (!view || draft !== null) return;
    const shown = view.state.doc.toString();
    const stored = value.replace(/\r\n?/g, '\n');
    if (shown === stored) return;
    view.dispatch({ changes: changesBetween(shown, stored), annotations: fromCampaign.of(true) });
  }, [view, draft, value]);

  useEffect(() => view?.dispatch({ effects: setTargets.of(targets) }), [view, targets]);

  return (
    <div className={classes('stack tight', className)}>
      {roomy && view && <Tools view={view} secrets={secrets} />}
      <div ref={host} className={classes(styles.editor, roomy && styles.roomy)} />
      <StickyProblem>{problem}</StickyProblem>
    </div>
  );
}

/** Most notes on a room stay empty, and an editor is slow to make, so a plain field waits in its place. */
export default function Editor(props: EditorProps) {
  const { label, value, placeholder, className, roomy, autoFocus } = props;
  const [made, make] = useState<'focused' | 'unfocused' | null>(null);
  if (!made && (value || roomy || autoFocus)) make(autoFocus ? 'focused' : 'unfocused');
  if (made) return <FullEditor {...props} autoFocus={made === 'focused'} />;
  return (
    <div className={classes('stack tight', className)}>
      <div className={styles.editor}>
        <textarea
          className={styles.blank}
          aria-label={label}
          placeholder={placeholder}
          onFocus={() => make('focused')}
          onPointerEnter={() => make('unfocused')}
          onDragEnter={() => make('unfocused')}
        />
      </div>
    </div>
  );
}
