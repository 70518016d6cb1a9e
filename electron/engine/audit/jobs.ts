export const auditJobs = {
  'audit.check': async () => (await import('./draw')).checkJob,
  'audit.preview': async () => (await import('./draw')).previewJob,
  'audit.draw': async () => (await import('./draw')).drawJob,
  'team.packet': async () => (await import('../team/packet')).packetJob,
  'team.readReview': async () => (await import('../team/read-review')).readReturnedReview,
  'team.readSheet': async () => (await import('../team/read-sheet')).readReturnedSheet,
  'team.agreement': async () => (await import('../team/agreement')).agreementJob,
};
