/** How far an export has come, in books written or rounds simulated. */
export interface ExportProgress {
  done: number;
  total: number;
}

export interface Watched {
  /** Called as the export advances. */
  onProgress?: (progress: ExportProgress) => void;
}
