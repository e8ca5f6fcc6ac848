/** The share link, format 1: `#design=1.` and the design's JSON, raw-deflated, in base64url. */

import { Refusal } from '../engine/failure';
import { phrase } from '../i18n';

const PREFIX = '#design=';
export const MAX_DESIGN_BYTES = 16 * 1024 * 1024;
/** Browsers refuse addresses of 2 MB. */
const MAX_LINK_LENGTH = 1_000_000;
/** Deflate grows by 1,032 times at most, so feeding it this much at a time bounds the overshoot. */
const FEED_BYTES = 1024;

export const isShareHash = (hash: string): boolean => hash.startsWith(PREFIX);

export async function shareHash(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  if (base64.length > MAX_LINK_LENGTH) {
    throw new Refusal('LIMIT', phrase('This design is too large for a link. Share its file.'));
  }
  return `${PREFIX}1.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

async function inflate(packed: string): Promise<string> {
  let fed = 0;
  const source = new ReadableStream<BufferSource>({
    pull(controller) {
      const piece = packed.slice(fed, fed + FEED_BYTES);
      fed += FEED_BYTES;
      if (piece) controller.enqueue(Uint8Array.from(piece, (char) => char.charCodeAt(0)));
      else controller.close();
    },
  });
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_DESIGN_BYTES) {
        throw new Refusal('LIMIT', phrase('The link unpacks to more than the limit of 16 MB.'));
      }
      controller.enqueue(chunk);
    },
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(limit).getReader();
  const chunks: BlobPart[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value as BlobPart);
  }
  return new Blob(chunks).text();
}

/** The JSON text that a share link holds. */
export async function readShareHash(hash: string): Promise<string> {
  const [version = '', data = ''] = hash.slice(PREFIX.length).split('.');
  if (/^\d+$/.test(version) && version !== '1') {
    const why = phrase('The link has format {0}, which needs a later designer.', version);
    throw new Refusal('BAD_LINK', why);
  }
  try {
    return await inflate(atob(data.replaceAll('-', '+').replaceAll('_', '/')));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('BAD_LINK', phrase('The link is damaged or cut short. Ask for it again.'));
  }
}
