export const importJobs = {
  'import.preview': async () => (await import('./inspect')).previewJob,
  'import.inspect': async () => (await import('./inspect')).inspectJob,
  'import.create': async () => (await import('./create')).createJob,
  'import.template': async () => (await import('./template')).templateJob,
};
