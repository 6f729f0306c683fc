type Block = { kind: 'heading' | 'paragraph' | 'list'; items: string[] };

const HAN = /[\p{Script=Han}\u3000-\u303f\uff00-\uffef]/u;

/** Chinese has no spaces, so none stands for the end of a line. */
const join = (a: string, b: string) => a + (HAN.test(a.at(-1) ?? '') ? '' : ' ') + b;

/** A blank line parts paragraphs, `# ` starts a heading, and `- ` a list's item. */
export function blocksOf(prose: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const line of prose.split('\n').map((it) => it.trim())) {
    if (!line) open = undefined;
    else if (/^#+ /.test(line)) {
      blocks.push({ kind: 'heading', items: [line.replace(/^#+ /, '')] });
      open = undefined;
    } else if (line.startsWith('- ')) {
      if (open?.kind !== 'list') blocks.push((open = { kind: 'list', items: [] }));
      open.items.push(line.slice(2));
    } else if (open) open.items.push(join(open.items.pop() ?? '', line));
    else blocks.push((open = { kind: 'paragraph', items: [line] }));
  }
  return blocks;
}
