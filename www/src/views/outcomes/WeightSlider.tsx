import { useRef, useState } from 'preact/hooks';
import { history } from '../../store/design';

const STEPS = 200;

/** The first of 1, 2, 5, 10, 20… that leaves `weight` room to grow. */
function ceilingFor(weight: number): number {
  const wanted = weight * 1.3 || 100;
  const decade = 10 ** Math.floor(Math.log10(wanted));
  return decade * ([1, 2, 5].find((factor) => factor * decade >= wanted) ?? 10);
}

/** Weights span many decades, so each slider has a scale of its own, which stays put while it is held. */
export function WeightSlider({
  label,
  weight,
  onChange,
}: {
  label: string;
  weight: number;
  onChange(weight: number): void;
}) {
  const [isHeld, setHeld] = useState(false);
  const scale = useRef(0);
  const slidTo = useRef<number>(undefined);
  const fits = weight === slidTo.current && weight < scale.current && weight >= scale.current / 20;
  if (!isHeld && !fits) scale.current = Math.max(Number.isInteger(weight) ? 10 : 0, ceilingFor(weight));
  const max = scale.current;
  const release = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    setHeld(false);
    history.endGesture(currentTarget);
  };
  return (
    <input
      type="range"
      aria-label={label}
      min={0}
      max={max}
      step={max >= 10 ? Math.max(1, Math.floor(max / STEPS)) : max / STEPS}
      value={weight}
      style={{ '--filled': `${(100 * weight) / max}%` }}
      onPointerDown={() => setHeld(true)}
      onInput={({ currentTarget }) => {
        slidTo.current = currentTarget.valueAsNumber;
        history.gesture(currentTarget, () => onChange(currentTarget.valueAsNumber));
      }}
      onPointerUp={release}
      onBlur={release}
    />
  );
}
