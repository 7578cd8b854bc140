interface ModesProps<Mode> {
  label: string;
  modes: [Mode, string][];
  shown: Mode;
  onChoose(mode: Mode): unknown;
}

/** The ways in which one part can be used. */
export function Modes<Mode extends string>({ label, modes, shown, onChoose }: ModesProps<Mode>) {
  return (
    <div class="modes" role="group" aria-label={label}>
      {modes.map(([mode, name]) => (
        <button key={mode} type="button" aria-pressed={mode === shown} onClick={() => mode === shown || onChoose(mode)}>
          {name}
        </button>
      ))}
    </div>
  );
}
