import { typographyMessages } from '../../../../shared/messages/typography';
import { type Notice, noticeOf } from '../../../../shared/model';
import type { Text } from '../../../../shared/text';

/** Why a reader cannot be sure that its text says what the file shows. */
export type Doubt = Exclude<keyof typeof typographyMessages, 'olderWorkbook' | 'readByEarlierVersion'>;

export type OnDoubt = (doubt: Doubt) => void;

/** Gathers a file's doubts into one warning for each kind. */
export class Doubts<Place> {
  private readonly places = new Map<Doubt, Set<Place>>();

  add(doubt: Doubt, place: Place): void {
    this.places.set(doubt, (this.places.get(doubt) ?? new Set<Place>()).add(place));
  }

  notices(describe: (places: Place[]) => Text): Notice[] {
    return Array.from(this.places, ([doubt, places]) =>
      noticeOf('warning', typographyMessages[doubt](describe([...places]))),
    );
  }
}
