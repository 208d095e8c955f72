import type { ReactElement } from 'react';
import type { PuzzleChoice, PuzzleGroup } from '../../engine/flow/puzzle-list.js';
import { firstUnsolved, puzzleGroups, randomChoice } from '../../engine/flow/puzzle-list.js';
import { noSecretText } from '../../engine/modes/puzzles.js';
import type { Solved } from '../../engine/modes/solved-puzzles.js';
import { Header } from '../components/header.js';
import { Page } from '../components/page.js';
import { Rows } from '../components/rows.js';
import { backBinding, quitBinding } from '../input/bindings.js';
import { useSelection } from '../input/use-selection.js';
import { useLayout } from '../layout/page-layout.js';
import { choiceRow } from '../pictures/choices.js';
import type { Row } from '../pictures/row.js';
import { accented, blankRows, muted, padded, sideBySide, wrapped } from '../pictures/row.js';
import type { Look } from '../theme.js';
import { colors } from '../theme.js';
import { useEngine } from '../use-engine.js';

const solvedLooks: Record<Solved, Look> = {
  alone: { glyph: '★', color: colors.good },
  helped: { glyph: '☆', color: colors.warning },
};

const narrowestColumn = 23;
const markColumn = 16;

function puzzleRow(choice: PuzzleChoice, selected: string): Row {
  const row = choiceRow(choice, selected, 2);
  const look = choice.solved && solvedLooks[choice.solved];
  return look ? [...padded(row, markColumn), { text: look.glyph, color: look.color }] : row;
}

function choicesOf({ choices, random }: PuzzleGroup): PuzzleChoice[] {
  return [...choices, random];
}

function titleRow({ name, progress }: PuzzleGroup): Row {
  return [{ text: name, isBold: true }, muted(`  ${progress}`)];
}

function inColumns(groups: readonly PuzzleGroup[], selected: string, columnWidth: number): Row[] {
  const rules = groups.map(({ rule }) => wrapped({ text: rule }, columnWidth - 3));
  const ruleHeight = Math.max(...rules.map(({ length }) => length));
  const columns = groups.map((group, index) => [
    titleRow(group),
    ...[...(rules[index] ?? []), ...blankRows(ruleHeight)].slice(0, ruleHeight + 1),
    ...choicesOf(group).map((choice) => puzzleRow(choice, selected)),
  ]);
  return columns.reduce((left, column, index) => sideBySide(left, column, index * columnWidth));
}

export function PuzzlesScreen(): ReactElement {
  const engine = useEngine();
  const { width, height } = useLayout();
  const groups = puzzleGroups(engine.view.records.solved);
  const choices: PuzzleChoice[] = [...groups.flatMap(choicesOf), randomChoice];
  const [selected, bindings] = useSelection(choices, {
    start: firstUnsolved(groups).key,
    sideStep: Math.floor(choices.length / groups.length),
  });

  const choice = choices.find(({ key }) => key === selected);
  const random = puzzleRow({ ...randomChoice, label: 'any kind' }, selected);
  const about = [accented(choice?.about ?? choice?.detail ?? '')];
  const columnWidth = Math.floor(width / groups.length);
  const wide = [
    ...wrapped({ text: noSecretText }, width),
    [],
    ...inColumns(groups, selected, columnWidth),
    [],
    random,
    [],
    about,
  ];

  /** One set at a time, where three do not fit. */
  function setOfSelection(): Row[] {
    const group =
      groups.find((each) => choicesOf(each).some(({ key }) => key === selected)) ?? groups.at(-1);
    if (!group) return [];
    return [
      [...titleRow(group), muted('  ←→ other sets')],
      [{ text: group.rule }],
      ...choicesOf(group).map((each) => puzzleRow(each, selected)),
      random,
      about,
    ];
  }

  const isWide = columnWidth >= narrowestColumn && wide.length <= height;
  return (
    <Page
      header={<Header title="Puzzles" />}
      bindings={[...bindings, backBinding(engine), quitBinding(engine)]}
      isCentred={isWide}
    >
      <Rows rows={isWide ? wide : setOfSelection()} />
    </Page>
  );
}
