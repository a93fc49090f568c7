import { frameLoop, QRCanvas, rearCamera } from 'qr/dom.js';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Callout } from '../../ui/callout.tsx';
import styles from './camera.module.css';

/** A code counts again only after it has been out of sight this long. */
const FORGET_MS = 3000;

/** More tries than this would only warm the phone. */
const BETWEEN_TRIES_MS = 80;

/** Frames are decoded on the phone, in plain script, and go nowhere. */
export function Camera({ onCode }: { onCode: (code: string) => void }): ReactNode {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  const [failed, setFailed] = useState(false);
  const take = useEffectEvent(onCode);

  useEffect(() => {
    const seenAt = new Map<string, number>();
    const watching = watch(video.current!, (code) => {
      const now = performance.now();
      if (now - (seenAt.get(code) ?? -Infinity) > FORGET_MS) take(code);
      seenAt.set(code, now);
    }).catch(() => setFailed(true));
    return () => void watching.then((stop) => stop?.());
  }, []);

  if (failed) return <Callout tone="danger">{t('door.no-camera')}</Callout>;
  return (
    <div className={styles.camera}>
      <video ref={video} muted playsInline aria-label={t('door.camera')} />
    </div>
  );
}

async function watch(video: HTMLVideoElement, see: (code: string) => void): Promise<() => void> {
  const camera = await rearCamera(video);
  const canvas = new QRCanvas();
  let triedAt = 0;
  const stopLoop = frameLoop((now) => {
    if (now - triedAt < BETWEEN_TRIES_MS) return;
    triedAt = now;
    void camera
      .readFrame(canvas, true)
      .then((code) => typeof code === 'string' && code.trim() && see(code));
  });
  return () => {
    stopLoop();
    camera.stop();
  };
}
