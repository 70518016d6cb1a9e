import { Component, type ReactNode } from 'react';
import { type Problem, toProblem } from '../../shared/errors';
import { ErrorState } from '../ui';

interface State {
  problem: Problem | null;
}

export class ErrorBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = { problem: null };

  static getDerivedStateFromError(error: unknown): State {
    return { problem: toProblem(error) };
  }

  override render(): ReactNode {
    const { problem } = this.state;
    return problem ? (
      <ErrorState problem={problem} onRetry={() => this.setState({ problem: null })} />
    ) : (
      this.props.children
    );
  }
}
