import { type Command, Option } from 'commander';
import type { z } from 'zod';
import { type VotingStrategy, votingStrategies } from '../../shared/methods/rubric/model';
import type { GapsConfig } from './gaps-config';

export interface ScoringFlags {
  votingStrategy?: VotingStrategy;
  excludeIrrelevantScoring?: boolean;
  includeIrrelevantScoring?: boolean;
}

export function addScoringFlags(command: Command): Command {
  return command
    .addOption(
      new Option(
        '--voting-strategy <S>',
        "how the graders' levels of a passage combine (default: conservative)",
      ).choices(votingStrategies),
    )
    .option('--exclude-irrelevant-scoring', 'keep irrelevant content out of the scores')
    .addOption(
      new Option('--include-irrelevant-scoring', 'count it, whatever config.yaml or the review says').conflicts(
        'excludeIrrelevantScoring',
      ),
    );
}

/** Only what a flag or config.yaml sets, so that the rest stays as the review has it. A flag beats the file. */
export function scoringSettings(flags: ScoringFlags, config: GapsConfig): Record<string, z.core.util.JSONType> {
  const excluded = flags.includeIrrelevantScoring
    ? false
    : (flags.excludeIrrelevantScoring ?? config.pipeline.exclude_irrelevant_scoring);
  const points =
    config.point &&
    Object.entries(config.point).map(([level, worth]) => [level.normalize('NFKC').trim().toUpperCase(), worth]);
  const settings = {
    points: points && Object.fromEntries(points),
    votingStrategy: flags.votingStrategy ?? config.models.voting_strategy,
    countIrrelevant: excluded === undefined ? undefined : !excluded,
    minValidVotes: config.vote.min_valid,
    auditShare: config.sampler.rate || undefined,
    judgeThreshold: config.meta.threshold,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
