import { Button } from './button';

/** A button for each face of a die. The same digits work from the keyboard. */
export function FaceKeys({ sides, onFace }: { sides: number; onFace: (face: number) => void }) {
  return Array.from({ length: sides }, (_, i) => i + 1).map((face) => (
    <Button key={face} className="face-key" tabIndex={-1} onClick={() => onFace(face)}>
      {face}
    </Button>
  ));
}
