/** What a paste leaves open, and only the user can say. */

import type { Phrase } from '../i18n';
import type { Choice } from '../input/choices';

/** By the id of the question. */
export type Answers = Readonly<Record<string, string>>;

export interface Question {
  id: string;
  text: Phrase;
  /** Without them the answer is typed. */
  choices?: Choice[];
  /** The user's, or the one that the paste suggests. */
  answer?: string;
}

/** Records the questions that come up while a paste is read. */
export class Questions {
  readonly asked: Question[] = [];
  readonly #answers: Answers;

  constructor(answers: Answers) {
    this.#answers = answers;
  }

  ask(question: Question): string | undefined {
    const answer = this.#answers[question.id] || question.answer;
    this.asked.push({ ...question, answer });
    return answer;
  }
}

const MOST_LISTED = 12;

export const listed = (names: readonly (string | number)[]): string =>
  names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ', …' : '');
