import { chinese } from './chinese';
import { english } from './english';
import { japanese } from './japanese';
import type { Sides, Wording } from './wording';

type NamesOf<Kind> = { [Name in keyof Wording]: Wording[Name] extends Kind ? Name : never }[keyof Wording];

/** Models mix languages, so all of them are tried on every reply. */
function inAnyLanguage(patternsOf: (wording: Wording) => string[]): RegExp {
  return new RegExp([english, japanese, chinese].flatMap(patternsOf).join('|'));
}

const single = (name: NamesOf<string[]>): RegExp => inAnyLanguage((wording) => wording[name]);

const sides = (name: NamesOf<Sides>): Record<keyof Sides, RegExp> => ({
  before: inAnyLanguage((wording) => wording[name].before),
  after: inAnyLanguage((wording) => wording[name].after),
});

export const says = {
  declares: sides('declares'),
  picks: sides('picks'),
  concludes: sides('concludes'),
  rejects: sides('rejects'),
  supposes: sides('supposes'),
  elsewhere: sides('elsewhere'),
  findsFalse: sides('findsFalse'),
  alone: sides('alone'),
  approves: single('approves'),
  condemns: single('condemns'),
  negates: single('negates'),
  goesOn: single('goesOn'),
  corrects: single('corrects'),
  superlative: single('superlative'),
  turns: single('turns'),
  retracts: single('retracts'),
  declines: single('declines'),
  turnsToOthers: single('turnsToOthers'),
  asksForFalse: single('asksForFalse'),
} satisfies Record<keyof Wording, unknown>;
