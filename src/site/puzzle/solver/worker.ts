import { TurtleboardError } from '../../../error.ts';
import { QUESTIONS, type Question, type Reply } from './questions.ts';

function replyTo({ name, args }: Question): Reply {
  try {
    return { answer: Reflect.apply(QUESTIONS[name], undefined, args) };
  } catch (error) {
    return error instanceof TurtleboardError
      ? { code: error.code, message: error.message }
      : { message: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(replyTo(data)));
