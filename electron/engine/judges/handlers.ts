import type { Handlers } from '../../../shared/api/call';
import type { judgeCalls } from '../../../shared/api/judges';
import { UserError } from '../../../shared/errors';
import { verbatim } from '../../../shared/text';
import type { Host } from '../host';
import { checkModelFile } from './builtin/model-file';
import type { JudgeService } from './service';
import { testConnection } from './setup/test-connection';

export const judgeHandlers: Handlers<typeof judgeCalls, { judges: JudgeService; host: Host }> = {
  'judges.define': (input, { judges }) => {
    judges.define(input.judges);
    return null;
  },
  'judges.use': (input, { judges, host }) => {
    // It opens files by id and sends a key from the environment to any address, which no window may ask for.
    if (host.fileAccess !== 'any') throw new UserError(verbatim('judges.use is for commands and the library.'));
    return judges.use(input);
  },
  'judges.list': (_input, { judges }) => judges.list(),
  'judges.saveProvider': ({ apiKey, ...provider }, { judges }) => judges.saved.saveProvider(provider, apiKey),
  'judges.removeProvider': async ({ id }, { judges }) => {
    await judges.saved.removeProvider(id);
    return null;
  },
  'judges.listModels': ({ provider }, { judges }) => judges.listModels(provider),
  'judges.tryProvider': async ({ apiKey, ...draft }, { judges }) =>
    judges.modelsAt(await judges.saved.draftEndpoint(draft, apiKey)),
  'judges.save': ({ judge, rename }, { judges }) => judges.saved.saveJudge(judge, { rename }),
  'judges.remove': ({ id }, { judges }) => {
    judges.saved.removeJudge(id);
    return null;
  },
  'judges.test': ({ id }, { judges }) => testConnection(judges, id),
  'judges.findLocal': (_input, { judges }) => judges.findLocal(),
  'judges.import': async ({ paths }, { judges, host }) =>
    (await import('./setup/import-config')).importConfig(paths, judges.saved, host.env),
  'judges.chooseModelFile': async ({ path }, { judges }) => {
    await checkModelFile(path);
    judges.saved.setBuiltinModel(path);
    return null;
  },
  'judges.download': (_input, { judges }) => {
    judges.download.start();
    return null;
  },
  'judges.pauseDownload': async (_input, { judges }) => {
    await judges.download.pause();
    return null;
  },
};
