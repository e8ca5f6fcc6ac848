// What a consumer does with `slotmath/export`, which must share the engine of the main entry.
exports.exporting = async ({ DesignError }, { parHtml, stakeZip }, design) => {
  const zip = await (await stakeZip(design, { books: 1000 })).text();
  const sheet = await (await parHtml(design, { spins: 100 })).text();
  return {
    hasBooks: zip.includes('books_base.jsonl.zst'),
    hasSheet: sheet.includes(design.meta.name),
    refuses: (await stakeZip('{').catch((error) => error)) instanceof DesignError,
  };
};

exports.EXPORTED = { hasBooks: true, hasSheet: true, refuses: true };
