import { Component, type ReactNode } from 'react';
import { commonWords } from '../text/common.ts';
import { useWords } from './hooks.ts';
import { Button } from './kit/Button.tsx';
import { Title } from './menu/Title.tsx';

export function Trouble({ message }: { readonly message: string }): ReactNode {
  const words = useWords(commonWords);
  return (
    <main className="trouble">
      <Title />
      <p role="alert">{message}</p>
      <Button onClick={() => location.reload()}>{words.reload}</Button>
    </main>
  );
}

interface MishapProps {
  readonly describe: (cause: string) => string;
  readonly children: ReactNode;
  /** Given where nobody is there to read a message. The screen stays dark until it is rebuilt. */
  readonly onCrash?: () => void;
}

/** Says in words what broke, where React would leave a blank page. */
export class Mishap extends Component<MishapProps, { readonly cause: string | null }> {
  override state = { cause: null as string | null };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: error instanceof Error ? error.message : String(error) };
  }

  override componentDidCatch(): void {
    this.props.onCrash?.();
  }

  override render(): ReactNode {
    const { cause } = this.state;
    if (cause !== null && this.props.onCrash) return null;
    return cause === null ? this.props.children : <Trouble message={this.props.describe(cause)} />;
  }
}
