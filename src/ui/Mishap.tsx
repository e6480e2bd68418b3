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
}

/** Says in words what broke, where React would leave a blank page. */
export class Mishap extends Component<MishapProps, { readonly cause: string | null }> {
  override state = { cause: null as string | null };

  static getDerivedStateFromError(error: unknown): { cause: string } {
    return { cause: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { cause } = this.state;
    return cause === null ? this.props.children : <Trouble message={this.props.describe(cause)} />;
  }
}
