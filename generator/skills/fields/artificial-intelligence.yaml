field: Artificial intelligence
origin: model-written
skills:
- name: Artificial intelligence
  description: Building machines that perceive, reason and act.
  aliases: [AI, intelligent systems, machine intelligence, computational intelligence]
  except: [AIS]
  roles: [ai engineer, ai researcher, artificial intelligence engineer]
  broader: [Computer science]
  requires: [Programming]
- name: Intelligent agents
  description: Programs that sense an environment and act toward goals.
  aliases: [rational agents, agent architectures]
  broader: [Artificial intelligence]
  requires: [Programming]
- name: Multi-agent systems
  description: Many agents cooperating or competing.
  aliases: [multiagent systems, multiagent]
  broader: [Intelligent agents]
  requires: [Intelligent agents]
- name: State space search
  description: Solving problems by exploring possible states.
  aliases: [uninformed search, problem solving by search, iterative deepening, uniform cost search]
  broader: [Artificial intelligence]
  requires: [Breadth-first search, Depth-first search]
- name: Heuristic search
  description: Guiding a search with estimates of remaining cost.
  aliases: [informed search, best-first search]
  broader: [State space search]
  requires: [State space search]
- name: A-star algorithm
  description: Finding best paths with an admissible cost estimate.
  aliases: [A-star search, admissible heuristics]
  broader: [Heuristic search]
  requires: [Dijkstra's algorithm]
- name: Adversarial search
  description: Choosing moves against an opponent.
  aliases: [game playing]
  broader: [State space search]
  requires: [State space search, Recursion]
- name: Monte Carlo tree search
  description: Choosing moves by sampling many possible futures.
  aliases: [MCTS]
  broader: [Adversarial search]
  requires: [Adversarial search, Probability]
- name: Minimax algorithm
  description: Choosing the move whose worst outcome is best.
  aliases: [minimax search, alpha-beta pruning, game trees]
  broader: [Adversarial search]
  requires: [Depth-first search]
- name: Constraint satisfaction
  description: Finding values that meet a set of constraints.
  aliases: [constraint programming, constraint propagation, constraint solving]
  broader: [Artificial intelligence]
  requires: [Backtracking]
- name: Automated planning
  description: Computing action sequences that reach a goal.
  aliases: [AI planning, classical planning, PDDL, planning algorithms]
  broader: [Artificial intelligence]
  requires: [Heuristic search, Mathematical logic]
- name: Knowledge representation
  description: Encoding facts so that machines can reason with them.
  aliases: [knowledge representation and reasoning, semantic networks, commonsense reasoning, knowledge engineering]
  broader: [Artificial intelligence]
  requires: [Mathematical logic]
- name: Expert systems
  description: Programs that apply a specialist's rules.
  aliases: [rule-based systems, knowledge-based systems, rule engines]
  broader: [Knowledge representation]
  requires: [Knowledge representation]
- name: Knowledge graphs
  description: Networks of entities and their relationships.
  broader: [Knowledge representation]
  requires: [Graph data structures, Databases]
- name: Ontology engineering
  description: Defining a domain's concepts formally for machines.
  in_context: [ontologies]
  roles: [ontologist]
  broader: [Knowledge representation]
  requires: [Mathematical logic]
- name: Semantic Web
  description: Publishing data on the web with machine-readable meaning.
  aliases: [linked data, RDF]
  broader: [Knowledge representation]
  requires: [Knowledge representation]
- name: SPARQL
  description: The query language for linked data.
  kind: tool
  broader: [Semantic Web]
  requires: [Semantic Web]
- name: Logical inference
  description: Deriving conclusions mechanically from stated facts.
  aliases: [forward chaining, backward chaining, resolution theorem proving, logical agents, inference in first-order logic]
  broader: [Knowledge representation]
  requires: [Mathematical logic]
- name: Description logics
  description: Decidable logics for defining concepts and relations.
  aliases: [Web Ontology Language]
  in_context: [OWL]
  broader: [Knowledge representation]
  requires: [Mathematical logic]
- name: Fuzzy logic
  description: Reasoning with degrees of truth.
  aliases: [fuzzy sets, fuzzy systems]
  broader: [Artificial intelligence]
  requires: [Set theory]
- name: Evolutionary computation
  description: Searching for solutions by simulated evolution.
  aliases: [evolutionary algorithms]
  broader: [Artificial intelligence]
  requires: [Programming, Probability]
- name: Genetic algorithms
  description: Evolving solutions by selection, crossover and mutation.
  aliases: [genetic programming]
  broader: [Evolutionary computation]
  requires: [Programming, Probability]
- name: Swarm intelligence
  description: Solving problems through many simple cooperating agents.
  aliases: [particle swarm optimization, ant colony optimization]
  broader: [Artificial intelligence]
  requires: [Programming, Probability]
- name: Probabilistic reasoning
  description: Drawing conclusions from uncertain evidence by computation.
  aliases: [reasoning under uncertainty, probabilistic inference]
  broader: [Artificial intelligence]
  requires: [Probability]
- name: Probabilistic graphical models
  description: Representing dependence among variables with graphs.
  aliases: [graphical models]
  broader: [Probabilistic reasoning]
  requires: [Probability, Graph theory]
- name: Bayesian networks
  description: Directed graphs of probabilistic dependence.
  aliases: [Bayes nets, belief networks, Bayes networks]
  broader: [Probabilistic graphical models]
  requires: [Probability, Graph theory]
- name: Hidden Markov models
  description: Inferring unseen states from a sequence of observations.
  aliases: [HMM, HMMs, Viterbi algorithm, forward-backward algorithm]
  broader: [Probabilistic graphical models]
  requires: [Markov chains, Dynamic programming]
- name: Conditional random fields
  description: Undirected models for labeling sequences and structures.
  broader: [Probabilistic graphical models]
  requires: [Hidden Markov models, Logistic regression]
- name: Belief propagation
  description: Computing probabilities by passing messages in a graph.
  aliases: [variable elimination, junction tree, sum-product algorithm]
  broader: [Probabilistic graphical models]
  requires: [Bayesian networks]
- name: Markov random fields
  description: Undirected graphs of probabilistic dependence.
  aliases: [Markov networks, factor graphs]
  broader: [Probabilistic graphical models]
  requires: [Probability, Graph theory]
- name: Structure learning
  description: Discovering a graphical model's links from data.
  aliases: [causal discovery]
  broader: [Probabilistic graphical models]
  requires: [Bayesian networks]
- name: Variational inference
  description: Approximating hard distributions by optimization.
  aliases: [variational Bayes, approximate inference]
  broader: [Probabilistic reasoning]
  requires: [Bayesian statistics, Mathematical optimization]
- name: Latent variable models
  description: Explaining data through quantities that are never observed.
  aliases: [hidden variable models]
  in_context: [Latent variable models]
  broader: [Probabilistic reasoning]
  requires: [Probability, Maximum likelihood estimation]
- name: Machine learning
  description: Building models that improve by learning from data.
  aliases: [ML, machine learning algorithms, machine learning models, statistical learning, learning algorithms, ML models, learning from data, applied machine learning, AIML, machine learning systems, ML systems, ML frameworks]
  roles: [machine learning engineer, ML engineer, data scientist, applied scientist, machine learning scientist, AI architect, ML architect, machine learning architect]
  broader: [Artificial intelligence]
  requires: [Programming, Linear algebra, Probability]
- name: Supervised learning
  description: Learning to predict from labeled examples.
  aliases: [supervised machine learning, supervised and unsupervised learning]
  except: [supervised learning experience]
  broader: [Machine learning]
  requires: [Statistics]
- name: Unsupervised learning
  description: Finding structure in data without labels.
  aliases: [unsupervised machine learning, unsupervised methods, unsupervised and supervised learning]
  broader: [Machine learning]
  requires: [Linear algebra, Probability]
- name: Semi-supervised learning
  description: Learning from a few labels and many unlabeled examples.
  aliases: [weak supervision, weakly supervised learning]
  broader: [Machine learning]
  requires: [Supervised learning, Unsupervised learning]
- name: Self-supervised learning
  description: Learning from prediction tasks derived from the data itself.
  broader: [Deep learning]
  requires: [Deep learning]
- name: Contrastive learning
  description: Learning by pulling related examples together.
  aliases: [SimCLR]
  broader: [Self-supervised learning]
  requires: [Embeddings, Neural networks]
- name: Classification algorithms
  description: Predicting which category an example belongs to.
  aliases: [classification models, classifiers, binary classification, classification and regression, regression and classification, classification methods, classification techniques]
  in_context: [classification]
  broader: [Supervised learning]
  requires: [Supervised learning]
- name: Pattern recognition
  description: Detecting regularities in signals and data automatically.
  aliases: [pattern classification, statistical pattern recognition]
  in_context: [Pattern recognition]
  broader: [Machine learning]
  requires: [Probability, Linear algebra]
- name: Linear classifiers
  description: Separating classes with a line or hyperplane.
  aliases: [linear classification, linear discriminant functions]
  broader: [Classification algorithms]
  requires: [Linear algebra, Supervised learning]
- name: Perceptron
  description: The simplest trainable artificial neuron.
  aliases: [perceptron algorithm]
  broader: [Linear classifiers]
  requires: [Linear algebra]
- name: Nearest neighbor methods
  description: Predicting from the most similar known examples.
  aliases: [k-nearest neighbors, nearest neighbors, KNN, k-NN, instance-based learning]
  broader: [Supervised learning]
  requires: [Supervised learning]
- name: Naive Bayes
  description: Classifying by assuming that features are independent.
  aliases: [naïve Bayes, Bayesian classifiers, Bayes classifiers]
  broader: [Classification algorithms]
  requires: [Probability, Supervised learning]
- name: Decision trees
  description: Predicting through a sequence of simple tests.
  aliases: [classification trees, regression trees, classification and regression trees, tree-based models, tree-based methods]
  in_context: [Decision trees]
  broader: [Supervised learning]
  requires: [Supervised learning]
- name: Generative and discriminative models
  description: Modeling how data arises or only how classes differ.
  aliases: [discriminative models, discriminative learning]
  broader: [Supervised learning]
  requires: [Naive Bayes, Logistic regression]
- name: Structured prediction
  description: Predicting sequences, trees and other linked outputs.
  aliases: [structured perceptron, structured SVM]
  broader: [Supervised learning]
  requires: [Linear classifiers, Dynamic programming]
- name: Ensemble learning
  description: Combining many models for better predictions.
  aliases: [ensemble methods, ensemble models]
  broader: [Machine learning]
  requires: [Decision trees, Bias-variance tradeoff]
- name: Random forests
  description: Averaging many randomized decision trees.
  broader: [Ensemble learning]
  requires: [Decision trees]
- name: Gradient boosting
  description: Adding models that correct earlier errors.
  aliases: [boosted trees, gradient boosted trees, gradient boosting machines]
  in_context: [boosting]
  broader: [Ensemble learning]
  requires: [Decision trees, Gradient descent]
- name: Bagging
  description: Averaging models trained on resampled data.
  aliases: [bootstrap aggregating, bagging and boosting]
  in_context: [Bagging]
  broader: [Ensemble learning]
  requires: [Decision trees]
- name: AdaBoost
  description: Boosting by reweighting misclassified examples.
  aliases: [boosting algorithms]
  broader: [Ensemble learning]
  requires: [Decision trees]
- name: XGBoost
  description: A fast library for gradient-boosted trees.
  kind: tool
  broader: [Gradient boosting]
  requires: [Decision trees, Python]
- name: LightGBM
  description: Microsoft's fast library for boosted trees.
  kind: tool
  broader: [Gradient boosting]
  requires: [Decision trees, Python]
- name: Support vector machines
  description: Classifying with the widest possible margin.
  aliases: [SVM, SVMs, support vector regression, maximum margin]
  broader: [Classification algorithms]
  requires: [Linear classifiers, Mathematical optimization]
- name: Imbalanced classification
  description: Learning when some classes are very rare.
  aliases: [class imbalance, imbalanced data, SMOTE, cost-sensitive learning]
  broader: [Classification algorithms]
  requires: [Classification algorithms, Model evaluation]
- name: Multiclass classification
  description: Choosing among more than two categories.
  aliases: [multi-class classification, multi-label classification, softmax regression, softmax]
  broader: [Classification algorithms]
  requires: [Logistic regression]
- name: Linear discriminant analysis
  description: Finding the projections that best separate classes.
  aliases: [discriminant analysis, Fisher's linear discriminant, quadratic discriminant analysis]
  broader: [Classification algorithms]
  requires: [Linear algebra, Multivariate normal distribution]
- name: Kernel methods
  description: Learning nonlinear patterns through similarity functions.
  aliases: [kernel trick, kernel machines, reproducing kernel Hilbert spaces]
  broader: [Machine learning]
  requires: [Linear algebra, Supervised learning]
- name: Gaussian processes
  description: Predicting with probability distributions over functions.
  aliases: [Gaussian process regression]
  broader: [Kernel methods]
  requires: [Bayesian statistics, Kernel methods]
- name: Loss functions
  description: Measuring how wrong a model's predictions are.
  aliases: [empirical risk minimization, cross-entropy, hinge loss]
  broader: [Machine learning]
  requires: [Calculus, Probability]
- name: Gradient descent
  description: Minimizing a function by stepping down its slope.
  aliases: [gradient-based optimization]
  broader: [Machine learning]
  requires: [Multivariable calculus]
- name: Stochastic gradient descent
  description: Training on small random batches of examples.
  aliases: [mini-batch gradient descent, Adam optimizer, RMSprop, learning rate schedules]
  in_context: [SGD]
  broader: [Gradient descent]
  requires: [Gradient descent, Probability]
- name: Overfitting
  description: When a model learns noise instead of pattern.
  aliases: [underfitting, generalization error]
  broader: [Machine learning]
  requires: [Supervised learning]
- name: Bias-variance tradeoff
  description: Balancing a model's simplicity against its flexibility.
  aliases: [bias-variance, bias and variance]
  broader: [Machine learning]
  requires: [Supervised learning, Statistics]
- name: Regularization
  description: Penalizing complexity so that models generalize.
  aliases: [weight decay]
  in_context: [Regularization]
  broader: [Machine learning]
  requires: [Overfitting, Linear regression]
- name: Cross-validation
  description: Estimating accuracy by holding out parts of the data.
  aliases: [k-fold, train-test split]
  broader: [Model evaluation]
  requires: [Overfitting]
- name: Model evaluation
  description: Measuring how well a trained model performs.
  aliases: [ROC curves, evaluating models, offline evaluation]
  in_context: [model performance, evaluation metrics, Model evaluation]
  broader: [Machine learning]
  requires: [Supervised learning]
- name: Precision and recall
  description: Measuring false alarms and misses in predictions.
  aliases: [confusion matrix, F1 score, F-measure, precision-recall]
  broader: [Model evaluation]
  requires: [Classification algorithms]
- name: Model training
  description: Fitting a model's parameters to data at scale.
  aliases: [training pipelines, train models, training machine learning models, training neural networks]
  in_context: [Model training]
  broader: [Machine learning]
  requires: [Supervised learning, Gradient descent]
- name: Hyperparameter tuning
  description: Searching for the settings that train the best model.
  aliases: [hyperparameter optimization, hyperparameters, model tuning, Optuna]
  broader: [Machine learning]
  requires: [Cross-validation]
- name: Bayesian optimization
  description: Tuning costly functions with a probabilistic model.
  broader: [Hyperparameter tuning]
  requires: [Gaussian processes]
- name: Feature engineering
  description: Turning raw data into useful model inputs.
  aliases: [feature extraction, feature scaling, one-hot encoding]
  broader: [Machine learning]
  requires: [Data analysis, Programming]
- name: Feature selection
  description: Choosing the inputs that matter most to a model.
  broader: [Feature engineering]
  requires: [Supervised learning]
- name: Data labeling
  description: Annotating examples for training and testing models.
  aliases: [data annotation, data labelling, image annotation]
  roles: [data annotator]
  broader: [Machine learning]
- name: Data augmentation
  description: Enlarging training data with altered or synthetic examples.
  broader: [Machine learning]
  requires: [Supervised learning]
- name: Dimensionality reduction
  description: Describing data with fewer variables.
  aliases: [dimension reduction, curse of dimensionality]
  broader: [Unsupervised learning]
  requires: [Linear algebra, Statistics]
- name: Matrix factorization
  description: Explaining a data table as a product of smaller ones.
  aliases: [nonnegative matrix factorization, non-negative matrix factorization, matrix completion, latent factor models]
  broader: [Dimensionality reduction]
  requires: [Linear algebra]
- name: Manifold learning
  description: Unfolding data that lies on a curved surface.
  aliases: [t-SNE, UMAP, Isomap, nonlinear dimensionality reduction]
  broader: [Dimensionality reduction]
  requires: [Dimensionality reduction]
- name: Independent component analysis
  description: Separating mixed signals into independent sources.
  aliases: [blind source separation]
  broader: [Dimensionality reduction]
  requires: [Principal component analysis]
- name: Principal component analysis
  description: Finding the directions in which data varies most.
  aliases: [principal components analysis]
  in_context: [PCA, principal components]
  broader: [Dimensionality reduction]
  requires: [Linear algebra, Covariance]
- name: Clustering
  description: Grouping similar items without labels.
  aliases: [cluster analysis, clustering algorithms, clustering methods, clustering techniques]
  in_context: [Clustering]
  broader: [Unsupervised learning]
  requires: [Statistics, Linear algebra]
- name: K-means clustering
  description: Grouping points around their nearest centers.
  aliases: [k-means, kmeans, k-medoids]
  broader: [Clustering]
  requires: [Clustering]
- name: Hierarchical clustering
  description: Building a tree of nested groups.
  aliases: [agglomerative clustering, dendrograms]
  broader: [Clustering]
  requires: [Clustering]
- name: Density-based clustering
  description: Finding groups as dense regions of data.
  aliases: [DBSCAN]
  broader: [Clustering]
  requires: [Clustering]
- name: Spectral clustering
  description: Grouping data using eigenvectors of a similarity graph.
  broader: [Clustering]
  requires: [K-means clustering, Linear algebra]
- name: Cluster validation
  description: Judging how good a grouping is.
  aliases: [silhouette score, elbow method, cluster evaluation, cluster validity]
  broader: [Clustering]
  requires: [K-means clustering]
- name: Mixture models
  description: Modeling data as a blend of distributions.
  aliases: [Gaussian mixture models, mixtures of Gaussians, Gaussian mixtures]
  broader: [Unsupervised learning]
  requires: [Probability, Clustering]
- name: Expectation maximization
  description: Fitting models with hidden variables by alternating steps.
  aliases: [EM algorithm]
  broader: [Unsupervised learning]
  requires: [Maximum likelihood estimation]
- name: Self-organizing maps
  description: Networks that lay similar inputs near each other.
  aliases: [Kohonen maps]
  broader: [Unsupervised learning]
  requires: [Neural networks, Clustering]
- name: Sparse coding
  description: Representing data with a few learned patterns.
  aliases: [dictionary learning, sparse representations]
  broader: [Unsupervised learning]
  requires: [Linear algebra, Regularization]
- name: Learning theory
  description: The mathematics of when learning from data succeeds.
  aliases: [computational learning theory, statistical learning theory, generalization bounds]
  in_context: [Learning theory]
  broader: [Machine learning]
  requires: [Supervised learning, Mathematical proof]
- name: PAC learning
  description: Bounding the data needed to learn approximately.
  aliases: [probably approximately correct, sample complexity]
  broader: [Learning theory]
  requires: [Supervised learning, Probability]
- name: VC dimension
  description: Measuring the capacity of a class of models.
  aliases: [Vapnik-Chervonenkis, Rademacher complexity]
  broader: [Learning theory]
  requires: [PAC learning]
- name: Transfer learning
  description: Reusing what a model learned on another task.
  broader: [Machine learning]
  requires: [Neural networks]
- name: Meta-learning
  description: Training models that adapt from very few examples.
  aliases: [few-shot learning, zero-shot learning]
  in_context: [Meta-learning]
  broader: [Transfer learning]
  requires: [Deep learning]
- name: Multi-task learning
  description: Training one model on several related tasks.
  aliases: [multitask learning]
  broader: [Transfer learning]
  requires: [Neural networks]
- name: Domain adaptation
  description: Making models work when the data shifts.
  aliases: [distribution shift, covariate shift]
  broader: [Transfer learning]
  requires: [Supervised learning]
- name: Federated learning
  description: Training a model without gathering the data centrally.
  broader: [Machine learning]
  requires: [Neural networks]
- name: Explainable AI
  description: Making a model's decisions understandable.
  aliases: [model interpretability, explainability, interpretable machine learning, SHAP]
  in_context: [interpretability]
  broader: [Machine learning]
  requires: [Supervised learning]
- name: Mechanistic interpretability
  description: Reverse-engineering the computations inside neural networks.
  aliases: [sparse autoencoders]
  broader: [Explainable AI]
  requires: [Transformer models]
- name: Responsible AI
  description: Building AI that is fair, safe and accountable.
  aliases: [AI ethics, ethical AI, trustworthy AI, ethics of artificial intelligence]
  broader: [Artificial intelligence]
- name: Algorithmic fairness
  description: Measuring and reducing bias in automated decisions.
  aliases: [algorithmic bias, fairness in machine learning, AI bias]
  broader: [Responsible AI]
  requires: [Supervised learning]
- name: AI safety
  description: Keeping capable AI systems from causing harm.
  aliases: [AI alignment, model alignment, AI guardrails, LLM safety]
  broader: [Responsible AI]
  requires: [Machine learning]
- name: AI governance
  description: Setting rules and oversight for the use of AI.
  aliases: [AI regulation, AI risk management, EU AI Act, ISO 42001]
  in_context: [AI policy]
  broader: [Responsible AI]
- name: Adversarial machine learning
  description: Attacking and defending learned models.
  aliases: [adversarial examples, adversarial robustness, adversarial attacks, prompt injection, AI security]
  broader: [Machine learning]
  requires: [Neural networks]
- name: Scikit-learn
  description: Python's standard library for classical machine learning.
  kind: tool
  aliases: [sklearn, scikit, sci-kit learn]
  broader: [Machine learning]
  requires: [Python, Supervised learning]
- name: Reinforcement learning
  description: Learning to act from rewards and penalties.
  in_context: [RL]
  broader: [Machine learning]
  requires: [Markov decision processes, Machine learning]
- name: Markov decision processes
  description: Modeling sequential decisions with uncertain outcomes.
  aliases: [MDPs, sequential decision making]
  broader: [Artificial intelligence]
  requires: [Markov chains]
- name: Partially observable Markov decision processes
  description: Planning when the true state is hidden.
  aliases: [POMDP, POMDPs]
  broader: [Markov decision processes]
  requires: [Markov decision processes, Hidden Markov models]
- name: Value iteration
  description: Computing optimal policies from Bellman's equations.
  aliases: [policy iteration, Bellman equations]
  broader: [Markov decision processes]
  requires: [Markov decision processes, Dynamic programming]
- name: Q-learning
  description: Learning the value of actions from experience.
  broader: [Reinforcement learning]
  requires: [Markov decision processes]
- name: Policy gradient methods
  description: Improving a policy directly along its reward gradient.
  aliases: [policy gradients, actor-critic, proximal policy optimization]
  broader: [Reinforcement learning]
  requires: [Markov decision processes, Gradient descent]
- name: Multi-armed bandits
  description: Balancing exploration with exploitation in repeated choices.
  aliases: [contextual bandits, bandit algorithms, Thompson sampling]
  broader: [Reinforcement learning]
  requires: [Probability]
- name: Imitation learning
  description: Learning behavior from demonstrations.
  aliases: [behavior cloning, learning from demonstration, inverse reinforcement learning]
  broader: [Reinforcement learning]
  requires: [Supervised learning, Markov decision processes]
- name: Temporal difference learning
  description: Updating value estimates from later estimates.
  aliases: [SARSA, TD learning, eligibility traces]
  broader: [Reinforcement learning]
  requires: [Markov decision processes]
- name: Deep reinforcement learning
  description: Learning policies and values with neural networks.
  aliases: [deep Q-networks, DQN, deep RL, deep Q-learning]
  broader: [Reinforcement learning]
  requires: [Reinforcement learning, Deep learning]
- name: Model-based reinforcement learning
  description: Learning a model of the world and planning with it.
  aliases: [model-based RL]
  in_context: [world models]
  broader: [Reinforcement learning]
  requires: [Reinforcement learning]
- name: Neural networks
  description: Layered models of simple connected units.
  aliases: [artificial neural networks, neural nets]
  broader: [Machine learning]
  requires: [Gradient descent, Linear algebra, Supervised learning]
- name: Backpropagation
  description: Computing a network's gradients by the chain rule.
  aliases: [back-propagation]
  broader: [Neural networks]
  requires: [Gradient descent, Perceptron]
- name: Multilayer perceptrons
  description: Fully connected networks with hidden layers.
  aliases: [multi-layer perceptrons, feedforward networks, feedforward neural networks, feed-forward networks]
  broader: [Neural networks]
  requires: [Perceptron, Gradient descent]
- name: Activation functions
  description: The nonlinearities applied by a network's units.
  aliases: [ReLU, sigmoid function]
  broader: [Neural networks]
  requires: [Perceptron]
- name: Boltzmann machines
  description: Energy-based networks that model distributions.
  aliases: [Hopfield networks, deep belief networks, energy-based models]
  broader: [Neural networks]
  requires: [Neural networks, Probability]
- name: Spiking neural networks
  description: Networks that compute with timed pulses.
  aliases: [neuromorphic computing]
  broader: [Neural networks]
  requires: [Neural networks]
- name: Radial basis function networks
  description: Networks whose units respond to nearby inputs.
  aliases: [radial basis functions, RBF networks]
  broader: [Neural networks]
  requires: [Perceptron, Linear regression]
- name: Deep learning
  description: Learning with neural networks of many layers.
  aliases: [deep neural networks, DNN, DNNs, deep networks]
  in_context: [DL]
  roles: [deep learning engineer, machine learning engineer, ai researcher]
  broader: [Machine learning]
  requires: [Machine learning, Neural networks]
- name: Convolutional neural networks
  description: Networks that learn local filters, chiefly for images.
  aliases: [convolutional networks, ConvNets]
  in_context: [CNN]
  broader: [Deep learning]
  requires: [Neural networks, Backpropagation]
- name: Residual networks
  description: Very deep networks with shortcut connections.
  aliases: [ResNet, skip connections]
  in_context: [Residual networks]
  broader: [Convolutional neural networks]
  requires: [Convolutional neural networks]
- name: Recurrent neural networks
  description: Networks that carry state along a sequence.
  aliases: [recurrent networks, RNN, RNNs]
  broader: [Deep learning]
  requires: [Neural networks, Backpropagation]
- name: Long short-term memory
  description: Recurrent networks with gates for long dependencies.
  aliases: [LSTM, LSTMs, gated recurrent units]
  broader: [Recurrent neural networks]
  requires: [Recurrent neural networks]
- name: Sequence-to-sequence models
  description: Networks that turn one sequence into another.
  aliases: [seq2seq, sequence-to-sequence, encoder-decoder models, sequence models, sequence modeling]
  broader: [Deep learning]
  requires: [Recurrent neural networks]
- name: Attention mechanisms
  description: Letting a network weigh the relevant parts of its input.
  aliases: [self-attention, attention models]
  in_context: [Attention mechanisms]
  broader: [Deep learning]
  requires: [Neural networks]
- name: Transformer models
  description: Attention-based networks behind modern language and vision systems.
  aliases: [transformer architectures, transformer networks, transformer-based]
  in_context: [transformers]
  broader: [Deep learning]
  requires: [Attention mechanisms, Embeddings]
- name: Vision transformers
  description: Attention-based networks for images.
  broader: [Transformer models]
  requires: [Transformer models, Image classification]
- name: Autoencoders
  description: Networks that learn to compress and rebuild data.
  aliases: [auto-encoders]
  broader: [Deep learning]
  requires: [Neural networks, Dimensionality reduction]
- name: Graph neural networks
  description: Networks that learn from graph-structured data.
  aliases: [GNN, GNNs, graph learning, graph embeddings]
  broader: [Deep learning]
  requires: [Neural networks, Graph theory]
- name: Embeddings
  description: Representing items as vectors that capture similarity.
  aliases: [vector embeddings, representation learning, embedding models]
  in_context: [Embeddings]
  broader: [Deep learning]
  requires: [Linear algebra, Machine learning]
- name: Multimodal learning
  description: Learning jointly from text, images and sound.
  aliases: [multimodal models, vision-language models, VLMs, VLM, multimodal AI, multi-modal models]
  in_context: [Multimodal learning]
  broader: [Deep learning]
  requires: [Transformer models]
- name: Image captioning
  description: Describing pictures in words automatically.
  aliases: [visual question answering]
  broader: [Multimodal learning]
  requires: [Convolutional neural networks, Sequence-to-sequence models]
- name: Model compression
  description: Shrinking models so they run faster and cheaper.
  aliases: [model pruning]
  broader: [Deep learning]
  requires: [Deep learning]
- name: Model quantization
  description: Running models with lower-precision numbers.
  aliases: [quantization-aware training, post-training quantization, mixed precision]
  broader: [Model compression]
  requires: [Deep learning]
- name: Knowledge distillation
  description: Training a small model to imitate a large one.
  aliases: [model distillation]
  broader: [Model compression]
  requires: [Deep learning]
- name: Distributed training
  description: Training large models across many processors.
  aliases: [DeepSpeed, FSDP, model parallelism, Megatron, Horovod, large-scale training]
  broader: [Deep learning]
  requires: [Deep learning, Parallel computing]
- name: PyTorch
  description: A Python library for building and training neural networks.
  kind: tool
  broader: [Deep learning]
  requires: [Python, Neural networks]
- name: TensorFlow
  description: Google's library for building and serving neural networks.
  kind: tool
  aliases: [Tensor Flow]
  broader: [Deep learning]
  requires: [Python, Neural networks]
- name: Keras
  description: A high-level Python interface for neural networks.
  kind: tool
  broader: [Deep learning]
  requires: [Python, Neural networks]
- name: JAX
  description: A Python library for differentiable, accelerated computing.
  kind: tool
  broader: [Deep learning]
  requires: [NumPy, Neural networks]
- name: Hugging Face
  description: Libraries and a hub for pretrained models.
  kind: tool
  aliases: [HuggingFace, Hugging Face Transformers]
  broader: [Deep learning]
  requires: [Python, Transformer models]
- name: Automatic differentiation
  description: Computing exact derivatives of programs.
  aliases: [autograd, differentiable programming]
  broader: [Deep learning]
  requires: [Multivariable calculus, Programming]
- name: Batch normalization
  description: Rescaling a layer's inputs to stabilize training.
  aliases: [layer normalization, batchnorm]
  broader: [Deep learning]
  requires: [Backpropagation]
- name: Dropout regularization
  description: Disabling random units in training to curb overfitting.
  aliases: [dropout layers]
  broader: [Deep learning]
  requires: [Neural networks, Regularization]
- name: Mixture of experts
  description: Routing each input to a few specialized subnetworks.
  broader: [Deep learning]
  requires: [Transformer models]
- name: Continual learning models
  description: Learning new tasks without forgetting old ones.
  aliases: [catastrophic forgetting, lifelong machine learning]
  broader: [Deep learning]
  requires: [Neural networks]
- name: Generative AI
  description: Models that produce text, images, code or sound.
  aliases: [GenAI, Gen AI, generative artificial intelligence]
  roles: [ai engineer]
  broader: [Artificial intelligence]
- name: Generative models
  description: Models that learn to sample new data.
  aliases: [generative modeling, deep generative models]
  broader: [Generative AI]
  requires: [Deep learning, Probability]
- name: Generative adversarial networks
  description: A generator trained against a discriminator.
  in_context: [GAN]
  broader: [Generative models]
  requires: [Deep learning]
- name: Variational autoencoders
  description: Autoencoders that learn a distribution to sample from.
  aliases: [VAE, VAEs]
  broader: [Generative models]
  requires: [Autoencoders, Variational inference]
- name: Diffusion models
  description: Generating data by learning to remove noise.
  in_context: [Diffusion models]
  broader: [Generative models]
  requires: [Deep learning, Probability]
- name: Normalizing flows
  description: Generative models built from invertible transformations.
  aliases: [flow matching]
  broader: [Generative models]
  requires: [Deep learning, Probability]
- name: Large language models
  description: Very large networks trained to predict and generate text.
  aliases: [LLM, LLMs, foundation models]
  in_context: [GPT]
  roles: [llm engineer, ai engineer]
  broader: [Generative AI]
  requires: [Transformer models, Language modeling]
- name: Prompt engineering
  description: Writing instructions that get good results from language models.
  aliases: [prompt design, context engineering, chain-of-thought, in-context learning]
  roles: [prompt engineer]
  broader: [Generative AI]
- name: AI assistants
  description: Using conversational AI products in everyday work.
  aliases: [ChatGPT, AI tools, AI literacy, AI fluency, AI chatbots, Anthropic Claude]
  broader: [Generative AI]
- name: Image generation
  description: Creating pictures with generative models.
  aliases: [text-to-image, Stable Diffusion, Midjourney, DALL-E, video generation, neural style transfer]
  broader: [Generative AI]
- name: Amazon Bedrock
  description: Amazon's managed service for foundation models.
  kind: tool
  aliases: [AWS Bedrock]
  in_context: [Bedrock]
  broader: [Generative AI]
  requires: [Amazon Web Services]
- name: Model fine-tuning
  description: Adapting a pretrained model with further training.
  aliases: [instruction tuning, supervised fine-tuning, fine-tuning LLMs, LLM fine-tuning]
  in_context: [fine-tuning, post-training]
  broader: [Large language models]
  requires: [Deep learning, Transfer learning]
- name: Parameter-efficient fine-tuning
  description: Adapting a large model by training few weights.
  aliases: [PEFT, QLoRA, low-rank adaptation]
  broader: [Model fine-tuning]
  requires: [Model fine-tuning]
- name: Reinforcement learning from human feedback
  description: Training models on people's preferences between outputs.
  aliases: [RLHF, reward modeling, direct preference optimization]
  broader: [Large language models]
  requires: [Reinforcement learning, Large language models]
- name: Retrieval-augmented generation
  description: Grounding a language model's answers in retrieved documents.
  aliases: [RAG]
  broader: [Large language models]
  requires: [Large language models, Information retrieval]
- name: LlamaIndex
  description: A framework for connecting language models to documents.
  kind: tool
  broader: [Retrieval-augmented generation]
  requires: [Python, Prompt engineering]
- name: AI agents
  description: Language-model systems that plan and use tools.
  aliases: [agentic AI, LLM agents, tool calling, function calling, agent frameworks]
  in_context: [agentic]
  broader: [Large language models]
  requires: [Prompt engineering, Programming]
- name: Model Context Protocol
  description: A standard for connecting language models to tools.
  kind: tool
  aliases: [MCP servers]
  in_context: [MCP]
  broader: [AI agents]
  requires: [Application programming interfaces]
- name: LangGraph
  description: A framework for stateful language-model agents.
  kind: tool
  broader: [AI agents]
  requires: [Python, Prompt engineering]
- name: LLM evaluation
  description: Testing the quality and safety of language-model outputs.
  aliases: [evals, LLM-as-a-judge]
  broader: [Large language models]
  requires: [Large language models, Model evaluation]
- name: LangChain
  description: A framework for applications built on language models.
  kind: tool
  aliases: [CrewAI, AutoGen, Semantic Kernel]
  broader: [Large language models]
  requires: [Python, Prompt engineering]
- name: LLM application development
  description: Building products on top of language models.
  aliases: [LLM applications, LLM APIs, OpenAI API, Azure OpenAI, LLM-powered applications, LLM integration, Anthropic API]
  roles: [ai engineer]
  broader: [Large language models]
  requires: [Prompt engineering, REST APIs]
- name: Model pretraining
  description: Training large models on broad data before adapting them.
  aliases: [pretraining, LLM pre-training, neural scaling laws]
  in_context: [pre-training]
  broader: [Large language models]
  requires: [Transformer models, Distributed training]
- name: MLOps
  description: Deploying, monitoring and maintaining models in production.
  aliases: [ML Ops, machine learning operations, ML pipelines, machine learning pipelines, ML infrastructure, machine learning infrastructure, ML platforms, LLMOps, AI infrastructure]
  roles: [mlops engineer, machine learning engineer]
  broader: [Machine learning]
  requires: [Machine learning, Software engineering]
- name: Active learning algorithms
  description: Choosing which examples are worth labeling.
  aliases: [uncertainty sampling, human-in-the-loop learning]
  broader: [Machine learning]
  requires: [Supervised learning]
- name: Online machine learning
  description: Updating a model as each example arrives.
  aliases: [online convex optimization, regret minimization, multiplicative weights, concept drift, online learning algorithms]
  broader: [Machine learning]
  requires: [Supervised learning, Gradient descent]
- name: Automated machine learning
  description: Searching automatically for good models and pipelines.
  aliases: [AutoML, neural architecture search, DataRobot, H2O.ai]
  broader: [Machine learning]
  requires: [Hyperparameter tuning]
- name: Scientific machine learning
  description: Combining learned models with physical laws.
  aliases: [physics-informed neural networks, physics-informed machine learning, neural operators, AI for science]
  broader: [Machine learning]
  requires: [Neural networks, Differential equations]
- name: Metric learning
  description: Learning a distance that reflects real similarity.
  aliases: [Siamese networks, triplet loss, two-tower models]
  broader: [Machine learning]
  requires: [Similarity measures, Supervised learning]
- name: Synthetic data generation
  description: Creating artificial data for training and testing.
  aliases: [synthetic data]
  broader: [Machine learning]
  requires: [Machine learning]
- name: Model deployment
  description: Serving a trained model's predictions to applications.
  aliases: [model serving, model inference, inference optimization, deploying models, deploy models, inference engines, training and inference, real-time inference, ML inference]
  broader: [MLOps]
  requires: [Machine learning]
- name: Edge AI
  description: Running learned models on small devices.
  aliases: [TinyML, on-device machine learning, embedded machine learning, Core ML, TFLite, TensorFlow Lite, edge inference]
  broader: [Model deployment]
  requires: [Neural networks]
- name: LLM inference
  description: Serving language models quickly and cheaply.
  aliases: [vLLM, SGLang, KV cache, speculative decoding, LLM serving, TensorRT-LLM]
  broader: [Model deployment]
  requires: [Transformer models]
- name: ONNX
  description: An open format for exchanging trained models.
  kind: tool
  broader: [Model deployment]
  requires: [Neural networks]
- name: TensorRT
  description: NVIDIA's toolkit for fast model inference.
  kind: tool
  aliases: [Triton Inference Server]
  broader: [Model deployment]
  requires: [Deep learning]
- name: MLflow
  description: A tool for tracking experiments and managing models.
  kind: tool
  aliases: [model registry]
  broader: [MLOps]
  requires: [Machine learning, Python]
- name: Kubeflow
  description: A platform for machine learning workflows on Kubernetes.
  kind: tool
  broader: [MLOps]
  requires: [Kubernetes, Machine learning]
- name: Amazon SageMaker
  description: Amazon's managed platform for machine learning.
  kind: tool
  aliases: [SageMaker, AWS SageMaker]
  broader: [MLOps]
  requires: [Machine learning, Amazon Web Services]
- name: Vertex AI
  description: Google's managed platform for machine learning.
  kind: tool
  broader: [MLOps]
  requires: [Machine learning, Google Cloud]
- name: Azure Machine Learning
  description: Microsoft's managed platform for machine learning.
  kind: tool
  aliases: [Azure ML, Azure AI]
  broader: [MLOps]
  requires: [Machine learning, Microsoft Azure]
- name: Model monitoring
  description: Watching deployed models for drift and failure.
  aliases: [model drift, data drift, drift detection]
  broader: [MLOps]
  requires: [Model deployment, Model evaluation]
- name: Feature stores
  description: Serving consistent model inputs for training and prediction.
  aliases: [feature pipelines]
  broader: [MLOps]
  requires: [Feature engineering, Data pipelines]
- name: Experiment tracking
  description: Recording the settings and results of training runs.
  aliases: [Weights & Biases, wandb, TensorBoard, model versioning, data versioning]
  broader: [MLOps]
  requires: [Model training]
- name: Data mining
  description: Discovering useful patterns in large data sets.
  aliases: [knowledge discovery, KDD, pattern discovery, mining data]
  roles: [data scientist]
  broader: [Data science]
  requires: [Statistics, Programming]
- name: Data preprocessing
  description: Preparing raw data for mining and learning.
  aliases: [data pre-processing, data discretization]
  broader: [Data mining]
  requires: [Programming, Statistics]
- name: Similarity measures
  description: Quantifying how alike two items are.
  aliases: [cosine similarity, distance metrics, Jaccard similarity, distance measures]
  broader: [Data mining]
  requires: [Linear algebra]
- name: Frequent pattern mining
  description: Finding items and sequences that often occur together.
  aliases: [frequent itemsets, pattern mining]
  broader: [Data mining]
  requires: [Data structures, Probability]
- name: Apriori algorithm
  description: Growing frequent item sets level by level.
  aliases: [FP-growth]
  broader: [Frequent pattern mining]
  requires: [Frequent pattern mining]
- name: Association rule mining
  description: Finding rules about which items accompany others.
  aliases: [association rules, market basket analysis]
  broader: [Data mining]
  requires: [Frequent pattern mining]
- name: Anomaly detection
  description: Spotting data that departs from the usual pattern.
  aliases: [outlier detection, novelty detection, outlier analysis]
  broader: [Data mining]
  requires: [Statistics, Unsupervised learning]
- name: Graph mining
  description: Finding patterns and communities in networked data.
  aliases: [graph analytics]
  broader: [Data mining]
  requires: [Graph algorithms]
- name: Community detection
  description: Finding tightly linked groups in a network.
  aliases: [graph clustering]
  broader: [Graph mining]
  requires: [Graph theory, Clustering]
- name: Link prediction
  description: Predicting which connections will appear in a network.
  broader: [Graph mining]
  requires: [Graph theory, Supervised learning]
- name: Web mining
  description: Extracting patterns from web content and usage.
  aliases: [social media mining, clickstream analysis]
  broader: [Data mining]
  requires: [Data mining]
- name: Recommender systems
  description: Suggesting items that a person is likely to want.
  aliases: [recommendation systems, recommendation engines, recommendation algorithms, recommendation models, RecSys]
  broader: [Data mining]
  requires: [Machine learning]
- name: Collaborative filtering
  description: Recommending from the preferences of similar people.
  broader: [Recommender systems]
  requires: [Similarity measures]
- name: Content-based filtering
  description: Recommending items that resemble those already liked.
  aliases: [content-based recommendation, content-based recommenders]
  broader: [Recommender systems]
  requires: [Vector space model]
- name: Computational advertising
  description: Selecting and pricing online ads by algorithm.
  aliases: [ads ranking, click-through rate prediction, CTR prediction, ad auctions]
  broader: [Recommender systems]
  requires: [Supervised learning]
- name: Similarity search
  description: Finding near matches quickly in large collections.
  aliases: [locality-sensitive hashing, approximate nearest neighbor, MinHash, nearest neighbor search]
  broader: [Data mining]
  requires: [Similarity measures, Hash tables]
- name: Weka
  description: A graphical workbench for data mining.
  kind: tool
  aliases: [Weka data mining]
  in_context: [Weka]
  broader: [Data mining]
- name: KNIME
  description: A visual tool for data mining workflows.
  kind: tool
  broader: [Data mining]
- name: RapidMiner
  description: A visual platform for predictive modeling.
  kind: tool
  broader: [Data mining]
- name: Sequential pattern mining
  description: Finding orders of events that recur.
  aliases: [sequence mining, temporal data mining]
  broader: [Data mining]
  requires: [Frequent pattern mining]
- name: Data stream mining
  description: Finding patterns in data that never stops arriving.
  aliases: [mining data streams, stream mining]
  broader: [Data mining]
  requires: [Data mining]
- name: Natural language processing
  description: Making computers understand and produce human language.
  aliases: [NLP, natural language understanding, NLU, human language technology]
  in_context: [computational linguistics]
  roles: [nlp engineer, computational linguist]
  broader: [Artificial intelligence]
  requires: [Machine learning]
- name: Text mining
  description: Extracting patterns and facts from collections of text.
  aliases: [text analytics, text data mining, text as data]
  broader: [Natural language processing]
  requires: [Programming, Statistics]
- name: Text preprocessing
  description: Splitting and normalizing text for analysis.
  aliases: [stop words, text normalization, word segmentation, text processing]
  in_context: [tokenization]
  broader: [Natural language processing]
  requires: [String processing]
- name: Subword tokenization
  description: Splitting text into reusable word pieces.
  aliases: [byte pair encoding, WordPiece, tokenizers]
  broader: [Text preprocessing]
  requires: [String processing]
- name: Language modeling
  description: Assigning probabilities to sequences of words.
  aliases: [language models, language modelling]
  broader: [Natural language processing]
  requires: [Probability, Text preprocessing]
- name: N-gram models
  description: Predicting a word from the few before it.
  aliases: [n-grams, n-gram language models, bigrams]
  broader: [Language modeling]
  requires: [Probability, Text preprocessing]
- name: Word embeddings
  description: Representing word meanings as vectors.
  aliases: [word2vec, word vectors, distributional semantics, vector semantics, sentence embeddings]
  broader: [Natural language processing]
  requires: [Vector space model, Machine learning]
- name: Part-of-speech tagging
  description: Labeling each word with its grammatical category.
  aliases: [POS tagging]
  broader: [Natural language processing]
  requires: [Text preprocessing, Probability]
- name: Syntactic parsing
  description: Finding the grammatical structure of sentences.
  aliases: [constituency parsing]
  broader: [Natural language processing]
  requires: [Context-free grammars, Part-of-speech tagging]
- name: Dependency parsing
  description: Finding which words modify which in a sentence.
  aliases: [dependency grammars]
  broader: [Syntactic parsing]
  requires: [Part-of-speech tagging]
- name: Probabilistic context-free grammars
  description: Grammars that score the possible parses of a sentence.
  aliases: [PCFGs, CKY, statistical parsing, chart parsing]
  broader: [Syntactic parsing]
  requires: [Context-free grammars, Probability]
- name: Computational semantics
  description: Computing the meaning of words and sentences.
  broader: [Natural language processing]
  requires: [Syntactic parsing]
- name: Word sense disambiguation
  description: Choosing which meaning a word has in context.
  aliases: [WordNet]
  broader: [Computational semantics]
  requires: [Part-of-speech tagging, Supervised learning]
- name: Semantic role labeling
  description: Finding who did what to whom in a sentence.
  aliases: [FrameNet, PropBank]
  broader: [Computational semantics]
  requires: [Syntactic parsing]
- name: Semantic parsing
  description: Translating sentences into formal meanings or queries.
  aliases: [text-to-SQL]
  broader: [Computational semantics]
  requires: [Syntactic parsing, Mathematical logic]
- name: Natural language inference
  description: Deciding whether one text follows from another.
  aliases: [textual entailment, paraphrase detection]
  broader: [Computational semantics]
  requires: [Text classification]
- name: Coreference resolution
  description: Finding which phrases refer to the same thing.
  aliases: [anaphora resolution]
  broader: [Natural language processing]
  requires: [Named entity recognition]
- name: Named entity recognition
  description: Finding names of people, places and things in text.
  aliases: [NER, entity extraction, entity linking, entity recognition]
  broader: [Information extraction]
  requires: [Part-of-speech tagging]
- name: Information extraction
  description: Turning unstructured text into structured facts.
  broader: [Natural language processing]
  requires: [Text preprocessing, Supervised learning]
- name: Relation extraction
  description: Finding stated links between entities in text.
  aliases: [event extraction]
  broader: [Information extraction]
  requires: [Named entity recognition]
- name: Document understanding
  description: Extracting structured data from scanned and digital documents.
  aliases: [intelligent document processing, document AI, document parsing, document extraction]
  broader: [Information extraction]
  requires: [Optical character recognition]
- name: Text classification
  description: Assigning documents to categories automatically.
  aliases: [text categorization, document classification, spam filtering]
  broader: [Natural language processing]
  requires: [Classification algorithms, Text preprocessing]
- name: Sentiment analysis
  description: Detecting opinions and feelings in text.
  aliases: [opinion mining]
  broader: [Text classification]
  requires: [Text classification]
- name: Topic modeling
  description: Discovering the themes in a collection of documents.
  aliases: [topic models]
  broader: [Text mining]
  requires: [Vector space model, Probability]
- name: Latent semantic analysis
  description: Finding hidden topics by factoring word counts.
  aliases: [latent semantic indexing]
  broader: [Topic modeling]
  requires: [Vector space model, Singular value decomposition]
- name: Latent Dirichlet allocation
  description: A Bayesian model of documents as mixtures of topics.
  broader: [Topic modeling]
  requires: [Bayesian statistics, Mixture models]
- name: Machine translation
  description: Translating between languages automatically.
  broader: [Natural language processing]
  requires: [Language modeling]
- name: Text summarization
  description: Condensing documents automatically.
  aliases: [automatic summarization, document summarization]
  in_context: [summarization]
  broader: [Natural language processing]
  requires: [Language modeling]
- name: Natural language generation
  description: Producing fluent text by computer.
  aliases: [text generation, NLG]
  broader: [Natural language processing]
  requires: [Language modeling]
- name: Beam search
  description: Keeping only the best few candidates while decoding.
  aliases: [decoding strategies for language models, nucleus sampling]
  broader: [Natural language generation]
  requires: [Language modeling, Heuristic search]
- name: Question answering
  description: Answering natural-language questions automatically.
  in_context: [Question answering]
  broader: [Natural language processing]
  requires: [Information retrieval, Language modeling]
- name: Dialogue systems
  description: Programs that hold conversations with people.
  aliases: [chatbots, conversational AI, dialog systems, conversational agents, voice assistants, Dialogflow]
  broader: [Natural language processing]
  requires: [Natural language processing]
- name: Speech recognition
  description: Turning spoken language into text.
  aliases: [speech-to-text, voice recognition, spoken language processing, speech processing]
  in_context: [ASR]
  broader: [Natural language processing]
  requires: [Signal processing, Machine learning]
- name: Speaker recognition
  description: Identifying who is speaking from their voice.
  aliases: [speaker diarization, speaker verification]
  broader: [Speech recognition]
  requires: [Signal processing, Machine learning]
- name: Speech synthesis
  description: Generating spoken language from text.
  aliases: [text-to-speech]
  in_context: [TTS]
  broader: [Natural language processing]
  requires: [Signal processing, Machine learning]
- name: spaCy
  description: A Python library for processing text.
  kind: tool
  broader: [Natural language processing]
  requires: [Python]
- name: Pretrained language models
  description: Text models trained once and adapted to many tasks.
  aliases: [RoBERTa, masked language modeling, pre-trained language models, contextual embeddings]
  in_context: [BERT]
  broader: [Natural language processing]
  requires: [Transformer models, Language modeling]
- name: Computational morphology
  description: Analyzing the parts of words by computer.
  aliases: [lemmatization, finite-state transducers, morphological parsing, stemming algorithms]
  broader: [Natural language processing]
  requires: [Finite automata]
- name: NLTK
  description: A Python toolkit for teaching and exploring language processing.
  kind: tool
  aliases: [natural language toolkit]
  broader: [Natural language processing]
  requires: [Python]
- name: Sequence labeling
  description: Giving each item of a sequence a tag.
  aliases: [sequence tagging]
  broader: [Natural language processing]
  requires: [Supervised learning, Text preprocessing]
- name: Discourse processing
  description: Modeling how sentences connect into a text.
  aliases: [discourse parsing, computational discourse]
  broader: [Natural language processing]
  requires: [Syntactic parsing]
- name: Multilingual NLP
  description: Language technology that works across many languages.
  aliases: [cross-lingual transfer, multilingual models, low-resource languages]
  broader: [Natural language processing]
  requires: [Language modeling]
- name: Spelling correction
  description: Finding and fixing mistyped words automatically.
  aliases: [noisy channel model, grammatical error correction]
  broader: [Natural language processing]
  requires: [Edit distance, N-gram models]
- name: Information retrieval
  description: Finding the documents that answer a need.
  aliases: [text retrieval, document retrieval, retrieval models]
  roles: [search engineer]
  broader: [Computer science]
  requires: [Data structures, Probability]
- name: Search engines
  description: Systems that crawl, index and rank documents.
  aliases: [web search, full-text search, search infrastructure]
  in_context: [Search engines]
  broader: [Information retrieval]
  requires: [Inverted indexes, Search ranking]
- name: Inverted indexes
  description: Mapping each word to the documents containing it.
  aliases: [inverted files, index compression]
  broader: [Information retrieval]
  requires: [Hash tables, Text preprocessing]
- name: Vector space model
  description: Representing documents as weighted word vectors.
  aliases: [bag of words]
  broader: [Information retrieval]
  requires: [Linear algebra, Text preprocessing]
- name: TF-IDF
  description: Weighting words by how distinctive they are.
  aliases: [term weighting, inverse document frequency, term frequency]
  broader: [Vector space model]
  requires: [Text preprocessing]
- name: Search ranking
  description: Ordering results by their likely relevance.
  aliases: [ranking algorithms, search relevance, ranking models, ranking systems, reranking]
  broader: [Information retrieval]
  requires: [Vector space model, Probability]
- name: Learning to rank
  description: Training models to order search results.
  broader: [Search ranking]
  requires: [Search ranking, Supervised learning]
- name: Probabilistic retrieval
  description: Ranking documents by their probability of relevance.
  aliases: [BM25, query likelihood, probabilistic retrieval models]
  broader: [Search ranking]
  requires: [TF-IDF, Probability]
- name: Query expansion
  description: Improving a search by adding related terms.
  aliases: [query understanding, query rewriting]
  broader: [Information retrieval]
  requires: [Vector space model]
- name: Relevance feedback
  description: Refining a search from results judged useful.
  aliases: [Rocchio]
  broader: [Query expansion]
  requires: [Vector space model]
- name: Link analysis
  description: Judging importance from the links between pages.
  broader: [Information retrieval]
  requires: [Graph theory, Linear algebra]
- name: PageRank
  description: Scoring pages by a random walk over links.
  broader: [Link analysis]
  requires: [Markov chains, Graph theory]
- name: Web crawling
  description: Fetching pages systematically by following links.
  aliases: [web crawlers]
  broader: [Information retrieval]
  requires: [HTTP, Programming]
- name: Semantic search
  description: Retrieving by meaning rather than exact words.
  aliases: [dense retrieval, hybrid search, neural retrieval]
  broader: [Information retrieval]
  requires: [Embeddings, Information retrieval]
- name: Retrieval evaluation
  description: Measuring the quality of search results.
  aliases: [NDCG, mean average precision, relevance judgments]
  broader: [Information retrieval]
  requires: [Search ranking]
- name: Boolean retrieval
  description: Finding documents that satisfy a logical query.
  aliases: [Boolean queries]
  broader: [Information retrieval]
  requires: [Set theory]
- name: Image retrieval
  description: Finding pictures by their visual content.
  aliases: [visual search engines, multimedia retrieval, image search, bag of visual words]
  broader: [Information retrieval]
  requires: [Image feature detection, Similarity search]
- name: Computer vision
  description: Making computers interpret images and video.
  aliases: [machine vision, image understanding, visual recognition, visual computing]
  roles: [computer vision engineer, perception engineer]
  broader: [Artificial intelligence]
  requires: [Linear algebra, Programming, Probability]
- name: Embodied AI
  description: Learning agents that act through a physical body.
  aliases: [robot learning, vision-language-action, physical AI]
  broader: [Artificial intelligence]
  requires: [Deep learning, Reinforcement learning]
- name: Case-based reasoning
  description: Solving new problems by adapting remembered ones.
  broader: [Artificial intelligence]
  requires: [Knowledge representation]
- name: Neuro-symbolic AI
  description: Combining neural networks with symbolic reasoning.
  aliases: [neurosymbolic]
  broader: [Artificial intelligence]
  requires: [Neural networks, Knowledge representation]
- name: Image filtering
  description: Smoothing and sharpening images with local operations.
  aliases: [image pyramids]
  broader: [Computer vision]
  requires: [Linear algebra, Programming]
- name: Edge detection
  description: Finding boundaries where image brightness changes sharply.
  aliases: [boundary detection]
  broader: [Computer vision]
  requires: [Image filtering]
- name: Image feature detection
  description: Finding and matching distinctive points in images.
  aliases: [feature detection, feature matching, keypoint detection, corner detection, SIFT, interest points]
  broader: [Computer vision]
  requires: [Edge detection]
- name: Image classification
  description: Assigning a label to a whole image.
  aliases: [image recognition, object recognition]
  broader: [Computer vision]
  requires: [Classification algorithms, Convolutional neural networks]
- name: Object detection
  description: Locating and naming the objects in an image.
  aliases: [YOLO, R-CNN]
  broader: [Computer vision]
  requires: [Image classification]
- name: Image segmentation
  description: Dividing an image into meaningful regions.
  aliases: [scene understanding]
  broader: [Computer vision]
  requires: [Image filtering, Clustering]
- name: Semantic segmentation
  description: Labeling every pixel with what it shows.
  aliases: [instance segmentation, panoptic segmentation, U-Net]
  broader: [Image segmentation]
  requires: [Convolutional neural networks]
- name: Object tracking
  description: Following moving objects through video.
  aliases: [visual tracking, multi-object tracking]
  broader: [Computer vision]
  requires: [Object detection]
- name: Optical flow
  description: Estimating apparent motion between video frames.
  in_context: [motion estimation]
  broader: [Computer vision]
  requires: [Image filtering, Multivariable calculus]
- name: Camera calibration
  description: Finding how a camera maps the world to pixels.
  aliases: [camera models, camera geometry, pinhole camera model]
  broader: [Computer vision]
  requires: [Geometric transformations]
- name: Stereo vision
  description: Recovering depth from two or more views.
  aliases: [depth estimation, stereo matching]
  broader: [Computer vision]
  requires: [Camera calibration, Image feature detection]
- name: 3D reconstruction
  description: Building three-dimensional models from images or scans.
  aliases: [3D vision, 3D computer vision]
  broader: [Computer vision]
  requires: [Stereo vision]
- name: Structure from motion
  description: Recovering shape and camera paths from many images.
  aliases: [bundle adjustment, COLMAP]
  broader: [3D reconstruction]
  requires: [Stereo vision]
- name: Neural rendering
  description: Learning scenes that can be viewed from anywhere.
  aliases: [neural radiance fields, Gaussian splatting, novel view synthesis]
  in_context: [NeRF]
  broader: [3D reconstruction]
  requires: [Deep learning, Rendering]
- name: Pose estimation
  description: Finding the position and orientation of bodies or objects.
  aliases: [gesture recognition]
  broader: [Computer vision]
  requires: [Camera calibration]
- name: Face recognition
  description: Identifying people from images of their faces.
  aliases: [facial recognition, face detection]
  broader: [Computer vision]
  requires: [Image classification]
- name: Optical character recognition
  description: Reading printed or written text from images.
  aliases: [handwriting recognition]
  in_context: [OCR]
  broader: [Computer vision]
  requires: [Image classification]
- name: Computational photography
  description: Improving photographs through computation.
  aliases: [computational imaging]
  broader: [Computer vision]
  requires: [Image filtering]
- name: OpenCV
  description: An open-source library for computer vision.
  kind: tool
  aliases: [Open CV]
  broader: [Computer vision]
  requires: [Programming]
- name: Hough transform
  description: Detecting lines and shapes by voting.
  broader: [Computer vision]
  requires: [Edge detection]
- name: Image alignment
  description: Finding the transformation that matches two images.
  aliases: [homography, image stitching, RANSAC, image warping]
  broader: [Computer vision]
  requires: [Image feature detection, Geometric transformations]
- name: Point cloud processing
  description: Analyzing sets of three-dimensional points.
  aliases: [point cloud registration, 3D perception, iterative closest point, Open3D]
  broader: [Computer vision]
  requires: [Geometric transformations, Programming]
- name: Video understanding
  description: Recognizing actions and events in video.
  aliases: [action recognition, video analytics]
  in_context: [activity recognition]
  broader: [Computer vision]
  requires: [Image classification]
- name: Image processing
  description: Enhancing and analyzing pictures by computation.
  aliases: [digital image processing, image analysis, image enhancement, image and video processing, video processing, image registration]
  roles: [image processing engineer]
  broader: [Computer vision]
  requires: [Linear algebra, Programming]
- name: Epipolar geometry
  description: The geometry that links two views of a scene.
  aliases: [multi-view geometry, multiple view geometry]
  broader: [Computer vision]
  requires: [Camera calibration]
- name: Texture analysis
  description: Describing repeated patterns in images.
  aliases: [texture synthesis, Gabor filters]
  in_context: [Texture analysis]
  broader: [Computer vision]
  requires: [Image filtering]
- name: Histogram equalization
  description: Spreading an image's brightness to improve contrast.
  aliases: [histogram processing, intensity transformations]
  broader: [Image processing]
  requires: [Descriptive statistics]
- name: Mathematical morphology
  description: Analyzing shapes in images by erosion and dilation.
  aliases: [morphological operations, morphological image processing]
  broader: [Image processing]
  requires: [Image filtering, Set theory]
- name: Image restoration
  description: Recovering a clean picture from a degraded one.
  aliases: [image denoising, deblurring, image super-resolution, image inpainting]
  broader: [Image processing]
  requires: [Image filtering]
- name: Data science
  description: Drawing knowledge from data with statistics and computing.
  aliases: [applied data science, data science methods]
  roles: [data scientist]
  broader: [Computer science, Statistics]
  requires: [Statistics, Programming]
