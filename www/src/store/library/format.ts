/** What the library stores, format 1. A change to any of these types needs a new format and a new fixture. */

export const FORMAT = 1;

/** Text in the JSON view that is not applied yet. */
export interface JsonText {
  text: string;
  /** The design has changed since the text was begun. */
  isOvertaken: boolean;
}

export interface Content {
  /** The design as JSON text. It may have errors. */
  design: string;
  json: JsonText | null;
}

export interface Origin {
  kind: 'new' | 'example' | 'file' | 'link' | 'draft' | 'copy' | 'fork';
  file?: string;
}

/** The RTP as the top bar writes it. It is null for a design with errors, and absent until it is computed. */
export type Rtp = string | null;

/** A document as the library lists it. Its content is stored apart, so that a list reads little. */
export interface Entry {
  id: string;
  name: string;
  origin: Origin;
  createdAt: number;
  savedAt: number;
  deletedAt?: number;
  rtp?: Rtp;
  /** The change that made the content, and its writer. */
  revision: string;
  writer: string;
  /** When the last version was kept, and whether a version holds the present design. */
  versionedAt: number;
  isVersioned: boolean;
}

export interface Version {
  id: string;
  documentId: string;
  name: string;
  reason: 'opened' | 'kept' | 'restore' | 'auto';
  savedAt: number;
  rtp?: Rtp;
}

export interface NewVersion extends Omit<Version, 'documentId'> {
  design: string;
}

/**
 * A document's whole content on its way into the library. A writer is one tab's unbroken run of edits to one
 * document, and each of its changes supersedes those with a lower serial.
 */
export interface Change {
  format: typeof FORMAT;
  writer: string;
  serial: number;
  revision: string;
  documentId: string;
  /** The revision that the writer started from, or null if the document was not stored. */
  base: string | null;
  savedAt: number;
  name: string;
  origin: Origin;
  content: Content;
  versions: NewVersion[];
  /** It was read from an autosave of the first release. */
  isDraft?: true;
}

/** A writer's last stored change, and where it went. With it, storing a change twice does nothing. */
export interface Receipt {
  writer: string;
  serial: number;
  /** The revision of the change. */
  change: string;
  documentId: string;
  /** The revision of the document afterwards. */
  revision: string;
}

export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, '0')).join('');
