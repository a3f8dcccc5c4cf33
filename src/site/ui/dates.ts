const TO_THE_MINUTE = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const TO_THE_SECOND = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

export const formatDate = (time: number) => TO_THE_MINUTE.format(time);
export const formatMoment = (time: number) => TO_THE_SECOND.format(time);
