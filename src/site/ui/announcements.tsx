import { useEffect, useState } from 'preact/hooks';
import { useEvent } from './use-event.ts';

const NOTICE_SECONDS = 6;
const channel = new EventTarget();

interface Message {
  text: string;
  isSeen: boolean;
}

/** Tells a screen reader what others can see in the picture. */
export function announce(text: string): void {
  channel.dispatchEvent(new CustomEvent<Message>('message', { detail: { text, isSeen: false } }));
}

/** Tells everyone, in a note that goes away by itself. */
export function notify(text: string): void {
  channel.dispatchEvent(new CustomEvent<Message>('message', { detail: { text, isSeen: true } }));
}

/** Where both kinds of message appear. The shell holds the only one. */
export function Announcements() {
  const [spoken, setSpoken] = useState('');
  const [notice, setNotice] = useState<Message>();
  useEvent(channel, ['message'], ({ detail }: CustomEvent<Message>) =>
    detail.isSeen ? setNotice(detail) : setSpoken(detail.text),
  );
  useEffect(() => {
    const timer = notice && setTimeout(() => setNotice(undefined), NOTICE_SECONDS * 1000);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <>
      <div role="status" class="unseen" id="announcement">
        {spoken}
      </div>
      <div role="status" id="notice">
        {notice && <p class="notice">{notice.text}</p>}
      </div>
    </>
  );
}
